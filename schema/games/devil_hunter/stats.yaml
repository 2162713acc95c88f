# yaml-language-server: $schema=../../../generated/devil_hunter/stats.schema.json
stats:
  str: { label: STR, description: Raw force. Adds to the impact of melee blows and Techniques. }
  agi: { label: AGI, description: Speed. Decides initiative and dodging. }
  tec: { label: TEC, description: Trained precision. Decides accuracy and parrying. }
  dur: { label: DUR, description: Toughness. Gives resistance and wound capacity. }
  end: { label: END, description: Staying power. Gives Stamina. }
  wil: { label: WIL, description: Strength of mind. Stands against fear. }
