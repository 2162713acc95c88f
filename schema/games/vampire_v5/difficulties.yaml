# yaml-language-server: $schema=../../../generated/vampire_v5/difficulties.schema.json
difficulties:
  trivial: { label: Trivial, successes: 1, description: Follow a brass band through town. }
  easy: { label: Easy, successes: 2, description: Talk a bored night porter into lending you a pen and the guest book. }
  fair: { label: Fair, successes: 3, description: Climb a wet fire escape without waking the tenants. }
  tricky: { label: Tricky, successes: 4, description: Spot the one false entry in a year of accounts. }
  hard: { label: Hard, successes: 5, description: Pass as the surgeon among the surgeon's own staff. }
  daunting: { label: Daunting, successes: 6, description: Cross between two moving trains in a tunnel. }
  hopeless: { label: All but hopeless, successes: 7, description: "Trace a stranger from one old ticket stub before dawn. Worse tasks go higher still." }
