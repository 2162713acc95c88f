# yaml-language-server: $schema=../../../generated/devil_hunter/settings.schema.json
settings:
  # Creation
  min_starting_stat: { label: Lowest starting stat, value: 10, house: [value] }
  starting_weapons: { label: Most weapons at creation, value: 2, house: [value] }

  # The body
  base_wound_capacity: { label: Wound capacity before DUR, value: 5 }
  dur_per_wound: { label: DUR for each point of wound capacity, value: 2 }
  base_stamina: { label: Stamina before END, value: 10 }
  potency_per_blood: { label: Devil Potency for each point of Blood, value: 2, house: [value] }
  rest_blood: { label: Blood restored by a rest, value: 5, house: [value] }
  days_between_rests: { label: Days from one rest to the next, value: 1, house: [value] }

  # Designing abilities
  impact_points: { label: Ability points for each +1 impact, value: 1, house: [value] }
  accuracy_points: { label: Ability points for each +1 accuracy, value: 2, house: [value] }
  stamina_per_rebate: { label: Stamina cost for each point of rebate, value: 2, house: [value] }
  blood_per_rebate: { label: Blood cost for each point of rebate, value: 1, house: [value] }
  max_rebate_percent: { label: Largest rebate as a % of the budget, value: 25, house: [value] }
  min_ability_points: { label: Fewest points an ability costs, value: 1, house: [value] }
  dp_per_ability_point: { label: DP for each ability point, value: 1, house: [value] }

  # Fights
  passive_defense: { label: Passive defense in place of the die, value: 5 }
  overwhelm_step: { label: Overwhelm from each attack met passively, value: 2, house: [value] }
  range_penalty: { label: Accuracy lost for each band past range, value: 4, house: [value] }
  engaged_reach: { label: Bands that an Engaged attack can stretch, value: 1, house: [value] }
  move_bands: { label: Bands crossed by one Move, value: 1, house: [value] }
  guard_bonus: { label: Defense from a Guard, value: 3, house: [value] }
  assist_bonus: { label: Accuracy from each Assist, value: 2 }
  max_assist: { label: Most accuracy from Assists, value: 6 }
  stabilize_target: { label: Total needed to stabilize, value: 30, house: [value] }

  # Squads
  infirmary_merit: { label: Merit for an Infirmary times its new level, value: 5, house: [value] }
  max_attention: { label: Attention that brings Devils to a squad, value: 6, house: [value] }
