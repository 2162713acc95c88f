# yaml-language-server: $schema=../../../generated/d20/currencies.schema.json
currencies:
  xp: { label: XP, description: It opens levels and is never spent., events_only: true }
  gold: { label: Gold, opening: settings.starting_gold }
