tables:
  abilities: { label: Abilities }
  weapons:
    label: Weapons
    columns:
      damage: { type: text, label: Damage, dice: true }
      ability: { type: choice, table: abilities, label: Ability }
