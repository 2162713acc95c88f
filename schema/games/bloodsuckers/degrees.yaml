# yaml-language-server: $schema=../../../generated/bloodsuckers/degrees.schema.json
degrees:
  failure:
    { label: Failure, description: "You are stopped, and things get worse.", to: 0, clot: true }
  weak_hit:
    { label: Weak Hit, description: "You manage it, with a complication.", from: 1, to: 1, hit: true, clot: true }
  full_hit:
    { label: Full Hit, description: You manage it cleanly., from: 2, to: 2, hit: true, full: true }
  advantage:
    label: Advantage
    description: You manage it cleanly, and the whole pack gains an edge.
    from: 3
    hit: true
    full: true
    advantage: true
