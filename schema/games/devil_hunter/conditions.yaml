# yaml-language-server: $schema=../../../generated/devil_hunter/conditions.schema.json
# An ability can apply only the conditions that have `points`.
conditions:
  staggered:
    label: Staggered
    description: Weakens the next defense and then wears off.
    points: 2
    defense: -3
    house: [points]
  prone:
    label: Prone
    description: On the ground and easier to hit in melee, until it stands up.
    points: 2
    melee_against: 2
    house: [points, melee_against]
  restrained:
    label: Restrained
    description: Held in place, so it can neither Move nor roll to dodge.
    points: 5
    pinned: true
    passive_dodge: -4
    rounds: 2
    house: [points, pinned, passive_dodge, rounds]
  disarmed:
    label: Disarmed
    description: Has dropped an item, and must recover it to use it again.
    points: 3
    house: [points]
  shaken:
    label: Shaken
    description: Rattled by the source. Of several fears, only the worst counts.
    attack_on_source: -1
    rounds: 1
    house: [attack_on_source, rounds]
  frightened:
    label: Frightened
    description: Afraid of the source. Of several fears, only the worst counts.
    points: 3
    attack_on_source: -3
    rounds: 3
    house: [points, attack_on_source, rounds]
  panicked:
    label: Panicked
    description: Terrified of the source for the rest of the fight.
    attack_on_source: -6
    house: [attack_on_source]
  bleeding:
    label: Bleeding
    description: Takes an injury as each of its turns ends, until someone stabilizes it.
    points: 3
    injury: minor
    house: [points, injury]
  burning:
    label: Burning
    description: Takes an injury as each of its turns ends, until the fire is put out.
    points: 4
    injury: minor
    house: [points, injury]
  stunned:
    label: Stunned
    description: Misses its next Major action.
    points: 10
    house: [points]
  fatigued:
    label: Fatigued
    description: Low on Stamina, which makes strenuous checks harder.
    stamina_percent: 25
    strenuous: -3
  exhausted:
    label: Exhausted
    description: Out of Stamina and unable to spend any. This penalty replaces Fatigued.
    stamina_percent: 0
    strenuous: -6
    house: [description]
  dying:
    label: Dying
    description: >-
      Mortally hurt and unable to act. When its rounds run out it dies if the risk allows death,
      and otherwise lies stable but incapacitated.
    rounds: 3
    house: [description, rounds]
