# yaml-language-server: $schema=../../../generated/d20/trades.schema.json
trades:
  currencies: [gold]
  fields: { weapons: {}, potions: {} }
