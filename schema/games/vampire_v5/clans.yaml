# yaml-language-server: $schema=../../../generated/vampire_v5/clans.schema.json
clans:
  banu_haqim: &clan
    label: Banu Haqim
    disciplines: [blood_sorcery, celerity, obfuscate]
    starting_dots: [2, 1]
    blood_potency: 1
    common: [label, disciplines, starting_dots, blood_potency]
  brujah: { <<: *clan, label: Brujah, disciplines: [celerity, potence, presence] }
  gangrel: { <<: *clan, label: Gangrel, disciplines: [animalism, fortitude, protean] }
  hecata: { <<: *clan, label: Hecata, disciplines: [auspex, fortitude, oblivion] }
  lasombra: { <<: *clan, label: Lasombra, disciplines: [dominate, oblivion, potence] }
  malkavian: { <<: *clan, label: Malkavian, disciplines: [auspex, dominate, obfuscate] }
  ministry: { <<: *clan, label: Ministry, disciplines: [obfuscate, presence, protean] }
  nosferatu: { <<: *clan, label: Nosferatu, disciplines: [animalism, obfuscate, potence] }
  ravnos: { <<: *clan, label: Ravnos, disciplines: [animalism, obfuscate, presence] }
  salubri: { <<: *clan, label: Salubri, disciplines: [auspex, dominate, fortitude] }
  toreador: { <<: *clan, label: Toreador, disciplines: [auspex, celerity, presence] }
  tremere: { <<: *clan, label: Tremere, disciplines: [auspex, blood_sorcery, dominate] }
  tzimisce: { <<: *clan, label: Tzimisce, disciplines: [animalism, dominate, protean] }
  ventrue: { <<: *clan, label: Ventrue, disciplines: [dominate, fortitude, presence] }
  caitiff: { <<: *clan, label: Caitiff, disciplines: [], clanless: true }
  thin_blood:
    <<: *clan
    label: Thin-blood
    disciplines: [thin_blood_alchemy]
    starting_dots: []
    blood_potency: 0
  mortal:
    label: Mortal
    description: No clan and no Hunger. For the Storyteller's characters only.
    disciplines: []
    starting_dots: []
    blood_potency: 0
    mortal: true
    common: [mortal]
