# Sample stat blocks: npx rulewarden simulate docs/examples/ambush.yaml
game: devil_hunter
sides:
  Hunters:
    - &hunter
      name: Sample swordsman
      origin: human
      stats: { str: 30, agi: 25, tec: 25, dur: 25, end: 25, wil: 20 }
      skills: { close_combat: trained }
      weapons: [sword]
    - { <<: *hunter, name: Sample partner, weapons: [knife] }
  Devil:
    - name: Sample devil
      origin: fiend
      potency: 40
      stats: { str: 38, agi: 26, tec: 29, dur: 30, end: 30, wil: 20 }
      weapons: [axe]
