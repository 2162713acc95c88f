# yaml-language-server: $schema=../../../generated/d20/risks.schema.json
risks:
  practice: { label: Practice }
  deadly: { label: Deadly, injuries: true, death: true, acknowledgement: true, staff_only: true }
