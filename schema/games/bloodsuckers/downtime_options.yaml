# yaml-language-server: $schema=../../../generated/bloodsuckers/downtime_options.schema.json
downtime_options:
  feed: { label: Feed, hunger: -2, house: [hunger] }
  mend: { label: Mend, hunger: 1, wounds: -1, house: [hunger, wounds] }
  virtue: { label: Follow your Virtue, house: [label] }
  vice: { label: Give in to your Vice, house: [label] }
