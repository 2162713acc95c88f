import Type from "typebox";
import { conflict, defineAction, defineResource, line } from "../../runtime/index.ts";
import { nameKey, newId } from "../../store/index.ts";
import { characterGameOf } from "../games/index.ts";
import type { RosterView } from "./api.ts";

const MAX_VIEWS = 100;

/** Each user keeps their own. They share one by its link, which holds all of it. */
export const rosterViews = defineResource<"roster_views", RosterView>({
  name: "roster_views",
  noun: "view",
  table: "roster_views",
  permission: "signed_in",
  scope: (eb, { viewer }) => eb("user_id", "=", viewer.id),
  fields: { public: { game: true, name: true, search: true, version: true } },
  filters: { game: "game" },
  sorts: { name: "name_key" },
  defaultSort: ["name", "ASC"],
  csv: () => ({ Name: ({ name }) => name, Game: ({ game }) => game, View: ({ search }) => search }),
});

const save = defineAction({
  resource: rosterViews,
  subject: "none",
  name: "create",
  label: "Save this view",
  description: "Keeps these filters, columns and order for you. It replaces one of the same name.",
  permission: "signed_in",
  input: Type.Object({
    game: line("Game", 60),
    name: line("Name", 60),
    search: line("The query string of its link", 10_000),
  }),
  async run({ input: { game, name, search }, viewer, rules, tx, record }) {
    characterGameOf(rules, game);
    const own = { user_id: viewer.id, game };
    const saved = await tx
      .selectFrom("roster_views")
      .select(["id", "name_key"])
      .where((eb) => eb.and(own))
      .execute();
    const name_key = nameKey(name);
    const replaced = saved.find((view) => view.name_key === name_key);
    if (replaced) await tx.deleteFrom("roster_views").where("id", "=", replaced.id).execute();
    else if (saved.length >= MAX_VIEWS) {
      throw conflict(`You can keep ${MAX_VIEWS} views of a game. Delete one first.`);
    }
    const id = newId();
    await tx
      .insertInto("roster_views")
      .values({ id, ...own, name, name_key, search })
      .execute();
    record(
      { resource: "roster_views", id, name, ownerId: viewer.id },
      { label: "View", after: "Saved" },
    );
    return { id };
  },
});

const forget = defineAction({
  resource: rosterViews,
  name: "delete",
  label: "Delete the view",
  description: "Links to it keep working.",
  permission: "signed_in",
  tone: "danger",
  async run({ subject: { id, name }, viewer, tx, record }) {
    await tx.deleteFrom("roster_views").where("id", "=", id).execute();
    record(
      { resource: "roster_views", id, name, ownerId: viewer.id },
      { label: "View", after: "Deleted" },
    );
  },
});

export const viewActions = [save, forget];
