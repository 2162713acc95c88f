# yaml-language-server: $schema=../../../generated/vampire_v5/currencies.schema.json
currencies:
  xp:
    label: XP
    description: Paid for each game session, with a little more when a story ends.
    suggested: if(settings.fast_chronicle, settings.fast_session_xp, settings.session_xp)
    visibility: owner_and_staff
    house: [visibility]
