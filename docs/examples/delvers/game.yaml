game:
  format: 2
  label: Delvers
  description: A small d20 game, which the manual takes its examples from.
