abilities:
  might: { label: Might }
  grace: { label: Grace }
  wits: { label: Wits }
