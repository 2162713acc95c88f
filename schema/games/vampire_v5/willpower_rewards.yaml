# yaml-language-server: $schema=../../../generated/vampire_v5/willpower_rewards.schema.json
willpower_rewards:
  desire: { label: Pursued its Desire, type: superficial, amount: 1, house: [amount] }
  beast: { label: Played out a messy critical or a frenzy, type: superficial, amount: 1, house: [amount] }
  touchstone: { label: Helped a Touchstone, type: aggravated, amount: 1, house: [amount] }
  conviction: { label: Kept a Conviction at real cost, type: aggravated, amount: 1, house: [amount] }
