import { defineTable, flag, id, text, version } from "../table.ts";

const settings = defineTable("settings", {
  id: id(),
  name: text(),
  public_rulebook: flag(),
  has_samples: flag(),
  version: version(),
});

export const settingsTables = [settings];
