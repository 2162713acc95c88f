# yaml-language-server: $schema=../../../generated/devil_hunter/examples.schema.json
examples:
  tie_grazes:
    label: Matching the defense is a Grazing hit
    check: attack
    input:
      attacker: &average
        stats: { str: 25, agi: 25, tec: 25, dur: 25, end: 25, wil: 25 }
      defender: *average
      weapon: unarmed
      dice: [5]
    result: { accuracy: 30, defense: 30, outcome: grazing, final_impact: 1, load: 1 }
  miss:
    label: A miss does nothing, however strong the weapon
    check: attack
    input: { attacker: *average, defender: *average, weapon: sniper_rifle, dice: [4] }
    result: { outcome: miss, final_impact: 0, load: 0 }
  armor_holds:
    label: Armor can stop a hit altogether
    check: attack
    input:
      attacker: *average
      defender: { <<: *average, armor: heavy_armor }
      weapon: knife
      dice: [10]
    result: { outcome: clean, final_impact: 0, load: 0 }
  no_parrying_bullets:
    label: A master fencer still has to dodge a pistol
    check: attack
    input:
      attacker: *average
      defender: { <<: *average, skills: { close_combat: master } }
      weapon: pistol
      dice: [7]
    result: { defense: 30, outcome: clean, final_impact: 17, load: 7 }
  contract:
    label: A Contract hits with its own Potency
    check: attack
    input:
      attacker: *average
      defender: *average
      ability: { kind: contract, skill: devil_lore, range: close, impact: 2, accuracy: 1, potency: 29 }
      dice: [4]
    result: { accuracy: 30, impact: 32, final_impact: 7, load: 2 }
  steady:
    label: Meeting the pressure exactly is Steady
    check: fear
    input: { actor: *average, pressure: terrifying, dice: [10] }
    result: { total: 35, outcome: steady }
  never_free:
    label: A rebate never makes an ability free
    check: ability_budget
    input: { kind: technique, rank: d, action: major, range: engaged, stamina: 10 }
    result: { points: 1, budget: 6, outcome: within_budget }
  even_match:
    label: A melee attack on an equal fighter who dodges
    check: attack
    input: { attacker: *average, defender: *average, weapon: unarmed, defense: dodge, dice: [7, 4] }
    result: { margin: 3, outcome: clean }
  facing_terror:
    label: WIL 25 and no Nerve, against a Terrifying pressure
    check: fear
    input: { actor: *average, pressure: terrifying, dice: [6] }
    result: { total: 31, outcome: shaken }
  leftover_dp:
    label: Skill DP that is not spent opens the balance
    sheet:
      <<: *average
      name: Sample hunter
      origin: human
    result: { wound_capacity: 17, max_stamina: 35, max_blood: 0, dp: 10, breaks: [] }
  too_much:
    label: A Fiend with a Human's stat points and a restricted weapon
    sheet:
      <<: *average
      name: Sample Fiend
      origin: fiend
      potency: 35
      weapons: [rifle]
    result: { breaks: [stat_points, restricted_weapons] }
