# yaml-language-server: $schema=../../../generated/d20/corrections.schema.json
corrections:
  correct_score:
    label: Correct a score
    input:
      ability: { type: choice, table: abilities, label: Ability }
      value: { type: number, label: Should be }
    effects:
      - { set: "scores[input.ability]", value: input.value }

  correct_hp:
    label: Correct hit points
    input:
      value: { type: number, label: Should be }
    effects:
      - { set: hp, value: input.value }
