# yaml-language-server: $schema=../../../generated/vampire_v5/attributes.schema.json
attributes:
  strength: { label: Strength, group: physical, common: [label, group] }
  dexterity: { label: Dexterity, group: physical, common: [label, group] }
  stamina: { label: Stamina, group: physical, common: [label, group] }
  charisma: { label: Charisma, group: social, common: [label, group] }
  manipulation: { label: Manipulation, group: social, common: [label, group] }
  composure: { label: Composure, group: social, common: [label, group] }
  intelligence: { label: Intelligence, group: mental, common: [label, group] }
  wits: { label: Wits, group: mental, common: [label, group] }
  resolve: { label: Resolve, group: mental, common: [label, group] }
