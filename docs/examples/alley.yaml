# Sample stat blocks: npx rulewarden simulate docs/examples/alley.yaml
game: vampire_v5
sides:
  Vampire:
    - name: Sample vampire
      clan: brujah
      attributes:
        { strength: 4, dexterity: 3, stamina: 3, charisma: 2, manipulation: 1, composure: 2, intelligence: 2, wits: 2, resolve: 3 }
      skills: { brawl: 3 }
  Hunters:
    - &hunter
      name: Sample hunter
      clan: mortal
      attributes:
        { strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2 }
      skills: { firearms: 2 }
    - *hunter
    - *hunter
