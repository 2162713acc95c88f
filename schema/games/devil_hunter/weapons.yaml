# yaml-language-server: $schema=../../../generated/devil_hunter/weapons.schema.json
weapons:
  unarmed: { label: Unarmed, kind: melee, impact: 0, range: engaged, innate: true, house: [innate] }
  improvised_weapon: { label: Improvised Weapon, kind: melee, impact: 2, range: engaged }
  knife: { label: Knife, kind: melee, impact: 4, range: engaged }
  machete: { label: Machete, kind: melee, impact: 6, range: engaged }
  sword: { label: Sword, kind: melee, impact: 8, range: engaged }
  axe: { label: Axe, kind: melee, impact: 9, range: engaged }
  heavy_weapon: { label: Heavy Weapon, kind: melee, impact: 12, range: engaged, restricted: true, house: [restricted] }
  pistol: { label: Pistol, kind: firearm, power: 38, range: medium, house: [range] }
  rifle: { label: Rifle, kind: firearm, power: 44, range: long, restricted: true, house: [range, restricted] }
  shotgun: { label: Shotgun, kind: firearm, power: 48, range: close, restricted: true, house: [range, restricted] }
  sniper_rifle: { label: Sniper Rifle, kind: firearm, power: 50, range: extreme, restricted: true, house: [range, restricted] }
