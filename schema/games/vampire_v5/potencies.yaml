# yaml-language-server: $schema=../../../generated/vampire_v5/potencies.schema.json
potencies:
  zero: { label: "0", to: 0, surge: 1, power_dice: 0, second_rouse: 0, bane: 0, common: &figures [surge, power_dice, second_rouse, bane] }
  one: { label: "1", from: 1, to: 1, surge: 2, power_dice: 0, second_rouse: 1, bane: 2, common: *figures }
  two: { label: "2", from: 2, to: 2, surge: 2, power_dice: 1, second_rouse: 1, bane: 2, common: *figures }
  three: { label: "3", from: 3, to: 3, surge: 3, power_dice: 1, second_rouse: 2, bane: 3, common: *figures }
  four: { label: "4", from: 4, to: 4, surge: 3, power_dice: 2, second_rouse: 2, bane: 3, common: *figures }
  five: { label: "5", from: 5, to: 5, surge: 4, power_dice: 2, second_rouse: 3, bane: 4, common: *figures }
  six: { label: "6", from: 6, to: 6, surge: 4, power_dice: 3, second_rouse: 3, bane: 4, common: *figures }
  seven: { label: "7", from: 7, to: 7, surge: 5, power_dice: 3, second_rouse: 4, bane: 5, common: [surge, power_dice, bane], house: [second_rouse] }
  eight: { label: "8", from: 8, to: 8, surge: 5, power_dice: 4, second_rouse: 4, bane: 5, common: *figures }
  nine: { label: "9", from: 9, to: 9, surge: 6, power_dice: 4, second_rouse: 5, bane: 6, common: *figures }
  ten: { label: "10", from: 10, surge: 6, power_dice: 5, second_rouse: 5, bane: 6, common: *figures }
