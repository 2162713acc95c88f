# yaml-language-server: $schema=../../../generated/devil_hunter/sheet.schema.json
sheet:
  name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
  origin: { type: choice, table: origins, label: Origin, section: Identity }
  potency:
    type: number
    label: Devil Potency
    description: Costs nothing. Leave it empty if your origin has none.
    section: Identity
    optional: true
    min: 1
  breakthrough:
    type: choice
    table: breakthroughs
    label: Breakthrough
    section: Progress
    default: zero
    earned: true

  stats: { type: map, table: stats, label: Stats, section: Stats, of: { type: number } }
  skills:
    type: map
    table: skills
    label: Skills
    section: Skills
    of:
      type: choice
      table: skill_tiers
      optional: true
      offer: it.breakthrough == 0
      note: "{signed(it.bonus)}"

  blood:
    type: track
    label: Blood
    section: Condition
    size: derived.max_blood
    start: derived.max_blood
    visibility: owner_and_staff
    house: [start]
  injuries:
    type: list
    label: Injuries
    section: Condition
    earned: true
    of:
      type: record
      title: '{severity} injury{if(has(location), " (", "")}{location}{if(has(location), ")", "")}'
      fields:
        severity: { type: choice, table: severities, label: Severity }
        location: { type: choice, table: locations, label: Location, optional: true }
        day: { type: number, label: Since, display: day, optional: true }
  last_rest:
    type: number
    label: Last rest
    section: Condition
    display: day
    optional: true
    earned: true
    visibility: owner_and_staff

  weapons:
    type: list
    label: Weapons
    description: You can always fight unarmed as well.
    section: Equipment
    of: { type: choice, table: weapons, offer: not it.restricted and not it.innate }
  armor:
    type: choice
    table: armor
    label: Armor worn
    section: Equipment
    optional: true
    offer: not it.restricted
  armor_owned:
    type: list
    label: Armor owned
    section: Equipment
    start: filter(tables.armor, piece => piece == armor)
    of: { type: choice, table: armor }
  consumables:
    type: list
    label: Consumables
    section: Equipment
    earned: true
    of: { type: choice, table: consumables }
  loot:
    type: list
    label: Loot
    section: Equipment
    earned: true
    of:
      type: record
      title: "{name}"
      fields:
        name: { type: text, label: Name, max_length: 80 }
        notes: { type: text, label: Notes, paragraph: true, max_length: 2000, optional: true }

  abilities:
    type: list
    label: Abilities
    section: Abilities
    earned: true
    of:
      type: record
      title: "{name} (rank {rank} {kind})"
      fields:
        name: { type: text, label: Name, max_length: 80 }
        kind: { type: choice, table: ability_kinds, label: Kind }
        rank: { type: choice, table: ranks, label: Rank }
        skill: { type: choice, table: skills, label: Skill }
        action: { type: choice, table: action_types, label: Action }
        range: { type: choice, table: ranges, label: Range }
        impact: { type: number, label: Impact, default: 0 }
        accuracy: { type: number, label: Accuracy, default: 0 }
        conditions:
          type: list
          label: Conditions on a hit
          unique: true
          of: { type: choice, table: conditions }
        stamina: { type: number, label: Stamina cost, default: 0 }
        blood: { type: number, label: Blood cost, default: 0 }
        custom_effect: { type: text, label: Custom effect, paragraph: true, optional: true }
        custom_points: { type: number, label: Points for the custom effect, default: 0 }
        potency: { type: number, label: Contract Potency, optional: true }
        price: { type: text, label: The Devil's price, paragraph: true, optional: true }
        description: { type: text, label: Description, paragraph: true, optional: true }
        visibility: { type: choice, table: visibilities, label: Shown to, default: owner_and_staff }
        points: { type: number, label: Points, priced_by: ability_budget }
        # How it was paid for, so that a cheaper revision gives back the same.
        origin_points:
          type: number
          label: Technique or Devil Power points paid
          default: 0
          visibility: owner_and_staff
          paid_from: [technique_points, devil_power_points]
        dp_paid: { type: number, label: Paid in DP, default: 0, visibility: owner_and_staff }

  # A veteran who arrives with abilities has already spent points on them.
  technique_points:
    type: number
    label: Technique points
    description: Those not spent yet.
    spendable: true
    section: Abilities
    visibility: owner_and_staff
    start: >-
      max(0, origin.technique_points
      - sum(abilities, ability => if(ability.kind == "technique", ability.points, 0)))
  devil_power_points:
    type: number
    label: Devil Power points
    description: Those not spent yet.
    spendable: true
    section: Abilities
    visibility: owner_and_staff
    start: >-
      max(0, origin.devil_power_points
      - sum(abilities, ability => if(ability.kind == "devil_power", ability.points, 0)))

  background:
    type: text
    label: Background
    description: What other players may know.
    section: Story
    paragraph: true
    optional: true
    descriptive: true
  private_background:
    type: text
    label: Private background
    section: Story
    paragraph: true
    optional: true
    descriptive: true
    visibility: owner_and_staff
  reputation:
    type: list
    label: Reputation
    section: Story
    earned: true
    of:
      type: record
      title: "{note}"
      fields:
        note: { type: text, label: Note, paragraph: true, max_length: 2000 }
        day: { type: number, label: Earned, display: day, optional: true }
