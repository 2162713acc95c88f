# yaml-language-server: $schema=../../../generated/devil_hunter/skills.schema.json
skills:
  close_combat:
    label: Close Combat
    description: Fighting at arm's length, armed or not, and turning a blow aside.
    stat: tec
  marksmanship:
    label: Marksmanship
    description: Hitting what you aim at from a distance.
    stat: tec
  athletics:
    label: Athletics
    description: Running, climbing, jumping, wrestling and other hard work.
    stat: str
    strenuous: true
    house: [stat, strenuous]
  mobility:
    label: Mobility
    description: Getting out of the way and landing on your feet.
    stat: agi
    strenuous: true
    house: [strenuous]
  stealth:
    label: Stealth
    description: Going unnoticed, whether you wait, follow or break in.
    stat: agi
    house: [stat]
  investigation:
    label: Investigation
    description: Finding clues and piecing the story together.
    stat: tec
    house: [stat]
  medicine:
    label: Medicine
    description: Keeping the wounded alive and patching them up.
    stat: tec
    house: [stat]
  devil_lore:
    label: Devil Lore
    description: Knowing Devils, their bargains and where they can be hurt.
    stat: wil
    house: [stat]
  nerve:
    label: Nerve
    description: Staying calm through terror, agony and the uncanny.
    stat: wil
  influence:
    label: Influence
    description: Getting your way with charm, lies, threats or favours.
    stat: wil
    house: [stat]
