# yaml-language-server: $schema=../../../generated/bloodsuckers/examples.schema.json
examples:
  just_below:
    label: One short of the lower Difficulty
    check: action
    input: { trait: 1, skill: 1, skill_kind: smarts, psyche: 5, dice: [8, 5, 3] }
    result: { score: 4, outcome: failure }
  equal_to_both:
    label: Matching both Difficulties is not beating them
    check: action
    input: { trait: 2, dice: [4, 4, 1, 4] }
    result: { score: 4, outcome: weak_hit }
  cold_blood:
    label: Cold Blood lifts a Proficiency past both
    check: action
    input: { trait: 1, skill: 1, skill_kind: proficiency, psyche: 6, dice: [6, 2, 5] }
    result: { score: 7, outcome: full_hit }
  wrong_temper:
    label: Cold Blood does nothing for an Instinct
    check: action
    input: { trait: 1, skill: 1, skill_kind: instinct, psyche: 10, dice: [6, 2, 5] }
    result: { score: 6, outcome: weak_hit }
  burn_saves:
    label: A Burn turns a failure into a Weak Hit
    check: action
    input: { trait: 1, dice: [9, 10, 6] }
    result: { burns: 1, outcome: weak_hit }
  weak_trait:
    label: A Trait of 1, with no Skill
    check: action
    input: { trait: 1, dice: [3, 8, 4] }
    result: { score: 4, outcome: weak_hit }
  strong_trait:
    label: A Trait of 3, with a Skill of +2
    check: action
    input: { trait: 3, skill: 2, dice: [3, 6, 2, 5, 4] }
    result: { score: 7, outcome: full_hit }
  even_traits:
    label: Traits cannot be spread evenly
    sheet:
      name: Sample vampire
      virtue: Loyalty
      vice: Gossip
      traits: { body: 2, mind: 2, charm: 2 }
      skills:
        - { name: Maps, kind: smarts, bonus: 2 }
        - { name: Sailing, kind: proficiency, bonus: 1 }
        - { name: Knots, kind: proficiency, bonus: 1 }
        - { name: Scent, kind: instinct, bonus: 1 }
      memories: [{ text: A first voyage }, { text: Warm bread }, { text: A brother's laugh }]
    result: { breaks: [trait_spread] }
