weapons:
  dagger: { label: Dagger, damage: 1d4, ability: grace }
  maul: { label: Maul, damage: 2d6+3, ability: might }
