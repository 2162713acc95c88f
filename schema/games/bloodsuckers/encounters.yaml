# yaml-language-server: $schema=../../../generated/bloodsuckers/encounters.schema.json
encounters:
  label: Scenes
  description: A run of turns in one place, taken in any order. Downtime follows it.
  moves: [action, call_power, virtue, vice, tell_harm, wake, comforting_lie, suffer]
  bars: { psyche: resource, hunger: harm, wounds: harm }
  harm: { memories: more, memory_drawn: more, harm_untold: more, harms: more }
  conditions:
    incapacitated:
      label: Incapacitated
      description: It must put a Memory at stake to wake.
      when: derived.incapacitated
    harm_untold: { label: Its Vice hurt someone, when: harm_untold }
    empowered: { label: A power is active, tone: good, when: "any(powers, power => power.active)" }
  notes:
    clot: { label: Clot, description: A complication., due: clot, by: staff, house: [by] }
    advantage:
      { label: Advantage, description: An edge for the whole pack., due: advantage, by: owner, house: [by] }
    effect: { label: Effect, description: Anything else that lasts for the Scene. }
  closing_move: begin_downtime

  simulation:
    description: >-
      The rules leave harm to the Referee, so this is one Referee's brawl. Each fighter rolls Body
      with its best Skill that is not Smarts. A hit deals a Wound, and a Failure costs one.
    house: [tactics, out]
    out: derived.incapacitated
    tactics:
      brawl:
        move: action
        with:
          trait: body
          kind: instinct
          skill: >-
            first(skills, one => one.kind != "smarts" and
            all(skills, other => other.kind == "smarts" or other.bonus <= one.bonus))
        rulings:
          - { move: suffer, on: opponent, when: roll.outcome.hit, with: { wounds: 1 } }
          - { move: suffer, on: self, when: not roll.outcome.hit, with: { wounds: 1 } }
