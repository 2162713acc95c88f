# yaml-language-server: $schema=../../../generated/d20/armors.schema.json
armors:
  leather: { label: Leather, bonus: 2, price: 10 }
  mail: { label: Mail, bonus: 4, price: 50 }
  plate: { label: Plate, bonus: 6, price: 300 }
