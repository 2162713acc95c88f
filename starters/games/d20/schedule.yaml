# yaml-language-server: $schema=../../../generated/d20/schedule.schema.json
schedule:
  rest: { label: Everyone rests, every: week, move: long_rest }
