# yaml-language-server: $schema=../../../generated/devil_hunter/fight_actions.schema.json
fight_actions:
  weapon_attack:
    label: Weapon attack
    description: Strike or shoot with a weapon that you carry.
    action: major
  ability:
    label: Use an ability
    description: >-
      Takes the ability's own action. Its Stamina and Blood are spent even on a miss, and any
      tiredness that this brings begins after its roll.
    house: [description]
  move:
    label: Move
    description: Step to another range band.
    action: minor
    house: [action]
  guard:
    label: Guard
    description: Cover an ally against one attack of any kind, until your next turn. It does not stack.
    action: reaction
    house: [description]
  assist:
    label: Assist
    description: Set up an ally's next attack.
    action: major
    house: [action]
  fear_check:
    label: Fear check
    description: Called for by a manager or forced by a source. It takes none of the target's actions.
    house: [description]
  regenerate:
    label: Regenerate
    description: Spend Blood to heal one injury.
    action: major
    house: [action]
  stabilize:
    label: Stabilize
    description: Roll with TEC and Medicine to keep someone alive.
    action: major
    range: engaged
    ends: [dying, bleeding]
    house: [action, range, ends]
  stand: { label: Stand, action: minor, ends: [prone], house: [action, ends] }
  recover_item: { label: Recover item, action: minor, ends: [disarmed], house: [action, ends] }
  extinguish:
    label: Extinguish
    description: Put out the fire on yourself, or on someone within reach.
    action: major
    range: engaged
    ends: [burning]
    house: [action, range, ends]
