# yaml-language-server: $schema=../../../generated/vampire_v5/groups.schema.json
groups:
  physical: { label: Physical, impaired_by: health, common: [impaired_by] }
  social: { label: Social, impaired_by: willpower, common: [impaired_by] }
  mental: { label: Mental, impaired_by: willpower, common: [impaired_by] }
