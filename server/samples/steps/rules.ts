import type { DefaultRuling } from "../../features/workbench/api.ts";
import { listDefaults } from "../../features/workbench/index.ts";
import { contextFor } from "../../runtime/index.ts";
import type { StoryStep } from "../stage.ts";

/** The admin makes the defaults of one table the community's own. */
export function adopt(table: string): StoryStep {
  return async (stage) => {
    const all = await listDefaults(await contextFor(stage.runtime, stage.caller("admin")));
    const isMeant = ({ file }: DefaultRuling): boolean =>
      file === `games/${stage.game}/${table}.yaml`;
    const defaults = all.filter(isMeant).map(({ id }) => id);
    await stage.act("admin", "rules/adopt_defaults", { body: { defaults } });
  };
}
