# yaml-language-server: $schema=../../../generated/vampire_v5/damage_sources.schema.json
damage_sources:
  blunt: { label: Fists or a blunt weapon, track: health, on_mortals: superficial, on_vampires: superficial }
  blade_or_gun:
    { label: A blade or a gun, track: health, on_mortals: aggravated, on_vampires: superficial, common: [on_mortals] }
  fire: { label: Fire or sunlight, track: health, on_mortals: aggravated, on_vampires: aggravated, house: [on_mortals] }
  claws:
    { label: Supernatural claws or teeth, track: health, on_mortals: aggravated, on_vampires: aggravated, house: [on_mortals] }
  social: { label: Social harm, track: willpower, on_mortals: superficial, on_vampires: superficial }
