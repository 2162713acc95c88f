currencies:
  gold: { label: Gold }
