# yaml-language-server: $schema=../../../generated/vampire_v5/mending.schema.json
mending:
  weak: { label: Weak blood, to: 1, heals: 1, common: [to, heals] }
  settled: { label: Settled blood, from: 2, to: 3, heals: 2, common: [from, to, heals] }
  strong: { label: Strong blood, from: 4, to: 7, heals: 3, common: [from, to, heals] }
  old: { label: Old blood, from: 8, to: 9, heals: 4, common: [from, to, heals] }
  ancient: { label: Ancient blood, from: 10, heals: 5, common: [from, heals] }
