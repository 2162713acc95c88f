# yaml-language-server: $schema=../../../generated/d20/abilities.schema.json
abilities:
  strength: { label: Strength }
  agility: { label: Agility }
  vigor: { label: Vigor }
  wits: { label: Wits }
  faith: { label: Faith }
  charm: { label: Charm }
