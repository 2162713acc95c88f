# yaml-language-server: $schema=../../../generated/vampire_v5/disciplines.schema.json
disciplines:
  animalism: { label: Animalism, common: [label] }
  auspex: { label: Auspex, common: [label] }
  blood_sorcery: { label: Blood Sorcery, common: [label] }
  celerity: { label: Celerity, common: [label] }
  dominate: { label: Dominate, common: [label] }
  fortitude: { label: Fortitude, common: [label] }
  obfuscate: { label: Obfuscate, common: [label] }
  oblivion: { label: Oblivion, common: [label] }
  potence: { label: Potence, common: [label] }
  presence: { label: Presence, common: [label] }
  protean: { label: Protean, common: [label] }
  thin_blood_alchemy: { label: Thin-Blood Alchemy, clan_only: true, common: [label], house: [clan_only] }
