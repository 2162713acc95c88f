# yaml-language-server: $schema=../../../generated/bloodsuckers/checks.schema.json
checks:
  action:
    label: Action roll
    description: The best of the player's dice, with Skill and Psyche, against the Referee's two Difficulties.
    input:
      trait: { type: number, label: Trait, min: 1, max: 98 }
      skill: { type: number, label: Skill bonus, default: 0 }
      skill_kind: { type: choice, table: skill_kinds, label: Kind of Skill, optional: true }
      psyche: { type: number, label: Psyche, optional: true }
      power: { type: flag, label: A power helps, default: false }
    requires:
      psyche:
        rule: input.psyche ?? 0 <= settings.max_psyche
        field: psyche
        message: Psyche stops at {settings.max_psyche}.
    dice:
      difficulties: { label: Difficulties, count: 2, sides: 10, colour: blue }
      action_dice: { label: Action dice, count: input.trait, sides: 6 }
    values:
      temper: band(tables.tempers, input.psyche ?? settings.starting_psyche)
      score:
        label: Score
        terms:
          die: { label: Highest die, value: highest(action_dice) }
          skill: { label: Skill, value: input.skill, when: input.skill > 0 }
          power: { label: Power, value: settings.power_bonus, when: input.power, house: [value] }
          psyche:
            label: "{temper}"
            value: temper.bonus
            when: any(temper.helps, kind => kind == input.skill_kind)
      burns: { label: Burns, value: "count(action_dice, die => die == settings.burn_face)" }
      steps: if(score > highest(difficulties), 2, score >= lowest(difficulties), 1, 0)
    outcome: band(tables.degrees, steps + burns)
