# yaml-language-server: $schema=../../../generated/d20/weapons.schema.json
weapons:
  staff: { label: Staff, damage: 1d4, ability: strength, price: 1 }
  dagger: { label: Dagger, damage: 1d4, ability: agility, price: 2 }
  bow: { label: Bow, damage: 1d6, ability: agility, price: 20 }
  sword: { label: Sword, damage: 1d8, ability: strength, price: 15 }
  great_axe: { label: Great axe, damage: 2d6, ability: strength, price: 40 }
