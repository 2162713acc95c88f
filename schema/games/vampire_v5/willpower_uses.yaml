# yaml-language-server: $schema=../../../generated/vampire_v5/willpower_uses.schema.json
willpower_uses:
  frenzy: { label: A turn of control in frenzy }
  coercion: { label: A turn of control under coercion }
