encounters:
  label: Fights
  moves: []
  bars: { hp: resource }
  sides:
    party: { label: The party }
    monsters: { label: The monsters }

  fields:
    initiative: { type: number, min: -20, default: 0 }
    ritual: { type: track, label: The ritual, size: 6, default: 0, shared: true }

  turns:
    order: initiative
    by: [initiative, scores.grace]
    budgets:
      action: { label: Main }
      reaction: { label: Reaction, renews: round, any_time: true }

  moments:
    joins:
      - { roll: test, with: { bonus: derived.modifiers.grace }, say: "{me} rolls initiative." }
      - { set: initiative, value: test.total }
    turn_ends:
      - { add: hp, value: -1, when: is.poisoned }
    round_ends:
      - { add: ritual, value: 1 }

  won: side == "monsters" and ritual == 6

  conditions:
    down: { label: Down, when: hp == 0, out: true }
    helped: { label: Helped, tone: good, lasts: 1, counts: source_turn_starts }
    poisoned: { label: Poisoned, lasts: 3, again: extend, kept_in: poisoned }

  simulation:
    tactics:
      strike: { action: strike, with: { target: opponent } }
