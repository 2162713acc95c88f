# yaml-language-server: $schema=../../../generated/vampire_v5/predator_types.schema.json
predator_types:
  alleycat:
    label: Alleycat
    disciplines: [celerity, potence]
    skills: [brawl, intimidation]
    advantages: 3
    humanity: -1
    common: [label, disciplines, skills, advantages, humanity]
  bagger:
    label: Bagger
    disciplines: [blood_sorcery, obfuscate]
    skills: [larceny, streetwise]
    advantages: 3
    flaws: 2
    common: [label, disciplines, skills, advantages, flaws]
  blood_leech:
    label: Blood Leech
    disciplines: [celerity, protean]
    skills: [brawl, stealth]
    flaws: 4
    humanity: -1
    blood_potency: 1
    common: [label, disciplines, skills, humanity, blood_potency]
    house: [flaws]
  cleaver:
    label: Cleaver
    disciplines: [animalism, dominate]
    skills: [persuasion, subterfuge]
    advantages: 2
    flaws: 1
    common: [label, disciplines, skills, advantages, flaws]
  consensualist:
    label: Consensualist
    disciplines: [auspex, fortitude]
    skills: [medicine, persuasion]
    flaws: 2
    humanity: 1
    common: [label, disciplines, skills, flaws, humanity]
  farmer:
    label: Farmer
    disciplines: [animalism, protean]
    skills: [animal_ken, survival]
    flaws: 2
    humanity: 1
    common: [label, disciplines, skills, flaws, humanity]
  osiris:
    label: Osiris
    disciplines: [blood_sorcery, presence]
    skills: [occult, performance]
    advantages: 3
    flaws: 2
    common: [label, disciplines, skills, advantages]
    house: [flaws]
  sandman:
    label: Sandman
    disciplines: [auspex, obfuscate]
    skills: [medicine, stealth]
    advantages: 1
    common: [label, disciplines, skills, advantages]
  scene_queen:
    label: Scene Queen
    disciplines: [dominate, potence]
    skills: [etiquette, leadership, streetwise]
    advantages: 2
    flaws: 1
    common: [label, disciplines, skills, advantages, flaws]
  siren:
    label: Siren
    disciplines: [fortitude, presence]
    skills: [persuasion, subterfuge]
    advantages: 2
    flaws: 1
    common: [label, disciplines, skills, advantages, flaws]
