# yaml-language-server: $schema=../../../generated/vampire_v5/skills.schema.json
skills:
  athletics: { label: Athletics, group: physical, common: [label, group] }
  brawl: { label: Brawl, group: physical, common: [label, group] }
  craft: { label: Craft, group: physical, free_specialty: true, common: [label, group, free_specialty] }
  drive: { label: Drive, group: physical, common: [label, group] }
  firearms: { label: Firearms, group: physical, common: [label, group] }
  larceny: { label: Larceny, group: physical, common: [label, group] }
  melee: { label: Melee, group: physical, common: [label, group] }
  stealth: { label: Stealth, group: physical, common: [label, group] }
  survival: { label: Survival, group: physical, common: [label, group] }

  animal_ken: { label: Animal Ken, group: social, common: [label, group] }
  etiquette: { label: Etiquette, group: social, common: [label, group] }
  insight: { label: Insight, group: social, common: [label, group] }
  intimidation: { label: Intimidation, group: social, common: [label, group] }
  leadership: { label: Leadership, group: social, common: [label, group] }
  performance: { label: Performance, group: social, free_specialty: true, common: [label, group, free_specialty] }
  persuasion: { label: Persuasion, group: social, common: [label, group] }
  streetwise: { label: Streetwise, group: social, common: [label, group] }
  subterfuge: { label: Subterfuge, group: social, common: [label, group] }

  academics: { label: Academics, group: mental, free_specialty: true, common: [label, group, free_specialty] }
  awareness: { label: Awareness, group: mental, common: [label, group] }
  finance: { label: Finance, group: mental, common: [label, group] }
  investigation: { label: Investigation, group: mental, common: [label, group] }
  medicine: { label: Medicine, group: mental, common: [label, group] }
  occult: { label: Occult, group: mental, common: [label, group] }
  politics: { label: Politics, group: mental, common: [label, group] }
  science: { label: Science, group: mental, free_specialty: true, common: [label, group, free_specialty] }
  technology: { label: Technology, group: mental, common: [label, group] }
