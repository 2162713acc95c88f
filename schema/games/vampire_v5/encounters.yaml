# yaml-language-server: $schema=../../../generated/vampire_v5/encounters.schema.json
encounters:
  label: Conflicts
  description: >-
    Each turn everyone declares an intent and rolls one pool. The winner's margin is damage to the
    loser, if the winner meant it harm. A tie deals none, and has no winner if both were acting
    against each other. A character harms with fire or claws only when the Storyteller allows it.
  house: [description]
  moves:
    [test, rouse, use_power, frenzy, mend, spend_willpower, take_damage, automatic_win, feed, reward_willpower,
      start_session]
  bars: { health: resource, willpower: resource, hunger: harm }

  conditions:
    fallen:
      label: '{if(clan.mortal, "In a coma or dead", "In torpor")}'
      when: health.aggravated >= derived.health
      out: true
    broken:
      label: Out of the conflict
      when: willpower.aggravated >= derived.willpower
      out: true
    impaired_health:
      label: Health Impaired
      description: Physical pools lose dice.
      when: derived.unmarked_health == 0
    impaired_willpower:
      label: Willpower Impaired
      description: Social and mental pools lose dice.
      when: derived.unmarked_willpower == 0
    frenzy_due: { label: A frenzy test is due, when: frenzy_due }

  contests:
    move: contest
    score: successes
    won: if_won
    lost: if_lost
    actor_wins_ties: true
    defeat: take_damage
    margin: amount
    reserved: { source: [fire, claws] }
    house: [reserved]
    sides:
      coterie: { label: Coterie }
      opposition: { label: Opposition }
    rounds: settings.conflict_turns
    conclusions:
      change: { label: The situation changes }
      victory: { label: Victory to the side that won most contests, most_wins: true }
      flee: { label: The players flee }

  simulation:
    description: >-
      A physical conflict, fought until one side is out. Each fighter attacks with the largest of
      three pools, and re-rolls failed dice while that leaves its Willpower unimpaired.
    house: [tactics, rerolls]
    # Add "conclusion: victory" to end it after conflict_turns, by contests won.
    tactics:
      shoot:
        when: >-
          attributes.composure + skills.firearms >
          max(attributes.dexterity + skills.melee, attributes.strength + skills.brawl)
        with: { attribute: composure, skill: firearms, source: blade_or_gun }
      cut:
        when: attributes.dexterity + skills.melee >= attributes.strength + skills.brawl
        with: { attribute: dexterity, skill: melee, source: blade_or_gun }
      punch:
        with: { attribute: strength, skill: brawl, source: blunt }
    rerolls:
      contest_reroll:
        when: derived.unmarked_willpower > settings.willpower_cost
        dice: it < settings.success_face
