import { defineTable, flag, id, text, version } from "../table.ts";

const settings = defineTable("settings", {
  id: id(),
  name: text(),
  public_rulebook: flag(),
  version: version(),
});

export const settingsTables = [settings];
