# yaml-language-server: $schema=../../../generated/vampire_v5/examples.schema.json
examples:
  six_succeeds:
    label: A 6 is a success and a 5 is not
    check: test
    input: { pool: 2, difficulty: 1, dice: [5, 6] }
    result: { successes: 1, outcome: win }
  three_tens:
    label: The third 10 has no partner
    check: test
    input: { pool: 4, hunger: 1, difficulty: 5, dice: [10, 10, 10, 1] }
    result: { successes: 5, outcome: critical }
  lone_hunger_ten:
    label: A Hunger 10 without a pair is not messy
    check: test
    input: { pool: 2, hunger: 1, difficulty: 2, dice: [7, 10] }
    result: { successes: 2, outcome: win }
  regular_one:
    label: A 1 on a regular die is not bestial
    check: test
    input: { pool: 2, hunger: 1, difficulty: 1, dice: [1, 2] }
    result: { successes: 0, outcome: total_failure }
  empty_pool:
    label: An empty pool still rolls one die
    check: test
    input: { pool: 0, hunger: 3, difficulty: 1, dice: [1] }
    result: { outcome: bestial_failure }
  hunger_stops:
    label: Hunger never passes its maximum
    check: rouse
    input: { hunger: 4, rouses: 3, dice: [5, 2, 6] }
    result: { hunger: 5, outcome: frenzy_due }
  overflow:
    label: Aggravated damage fills the last box, then converts the rest
    check: damage
    input: { size: 4, superficial: 3, amount: 4, type: aggravated }
    result: { superficial: 0, aggravated: 4, outcome: out }
  advantage_dot:
    label: An Advantage dot costs the same at any level
    check: price
    input: { purchase: advantage, level: 5 }
    result: { cost: 3 }
  hungry_pool:
    label: A pool of 6 with Hunger 2, at Difficulty 3
    check: test
    input: { pool: 6, hunger: 2, difficulty: 3, dice: [8, 6, 3, 2, 7, 4] }
    result: { successes: 3, outcome: win }
  starving_pool:
    label: A pool of 6 with Hunger 4, at Difficulty 3
    check: test
    input: { pool: 6, hunger: 4, difficulty: 3, dice: [8, 3, 7, 4, 2, 1] }
    result: { successes: 2, outcome: bestial_failure }
  small_remorse:
    label: A Remorse pool of 2
    check: remorse
    input: { pool: 2, dice: [3, 8] }
    result: { outcome: remorse }
  thin_blood:
    label: A Thin-blood starts without Disciplines
    sheet:
      name: Sample Thin-blood
      clan: thin_blood
      attributes:
        { strength: 2, dexterity: 2, stamina: 4, charisma: 1, manipulation: 2, composure: 3, intelligence: 3, wits: 2, resolve: 3 }
      skills:
        { science: 4, medicine: 3, occult: 3, craft: 3, drive: 2, stealth: 2, finance: 2, brawl: 1, insight: 1, larceny: 1 }
      disciplines: { thin_blood_alchemy: 1 }
      advantages: [{ name: Laboratory, dots: 5 }, { name: Contacts, dots: 2 }]
      flaws: [{ name: Debts, dots: 2 }]
    result: { breaks: [discipline_dots] }
