import type { StoryStep } from "../stage.ts";

/** The Owner keeps a view of those who have more than `least` in one column. */
export function saveView(name: string, column: string, least: number): StoryStep {
  return (stage) => {
    const { game } = stage;
    const search = new URLSearchParams({
      game,
      columns: `name,owner_name,${column},last_played,status`,
      filter: JSON.stringify({ where: `${column} > ${least}` }),
      sort: column,
      order: "DESC",
    });
    return stage.act("owner", "roster_views/create", { body: { game, name, search: `${search}` } });
  };
}
