# yaml-language-server: $schema=../../../generated/devil_hunter/defenses.schema.json
defenses:
  passive:
    label: Passive
    description: No roll. Uses the better of dodge and parry where both are allowed, less Overwhelm.
    house: [description]
  dodge:
    label: Dodge
    description: Roll with AGI and Mobility.
    action: reaction
  parry:
    label: Parry
    description: Roll with TEC and Close Combat, against a weapon or ability of Engaged range only.
    action: reaction
    house: [description]
