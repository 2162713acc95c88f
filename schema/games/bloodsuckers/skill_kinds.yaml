# yaml-language-server: $schema=../../../generated/bloodsuckers/skill_kinds.schema.json
skill_kinds:
  smarts: { label: Smarts, description: Something you know., house: [description] }
  proficiency: { label: Proficiency, description: Something you have practised., house: [description] }
  instinct: { label: Instinct, description: Something the predator in you just does., house: [description] }
