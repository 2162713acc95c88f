# yaml-language-server: $schema=../../../generated/devil_hunter/action_types.schema.json
action_types:
  major: { label: Major, points: 0, per_round: 1, house: [per_round] }
  minor: { label: Minor, points: 3, per_round: 1, house: [per_round] }
  reaction:
    label: Reaction
    description: >-
      Needs no turn. A Reaction ability answers someone who has just attacked you, until the next
      turn's first Major or Minor action, or that turn's end.
    points: 4
    per_round: 1
    house: [description, per_round]
