# yaml-language-server: $schema=../../../generated/bloodsuckers/risks.schema.json
risks:
  ordinary:
    label: Ordinary
    description: The Referee opens each Scene, since its end brings Downtime.
    injuries: true
    staff_only: true
    house: [staff_only]
