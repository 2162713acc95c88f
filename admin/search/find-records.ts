import { findGame, gameIdOf } from "../../server/engine/groups.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { standingOf } from "../events/standing.ts";
import { get, humanize } from "../kit/index.ts";
import { type Found, type FoundGroup, MOST_FOUND } from "./found.ts";

/** As many as a list's filter takes. */
const MAX_WORDS = 10;

function found(
  resource: string,
  record: { id: string; name: string },
  ...details: (string | false | undefined)[]
): Found {
  const detail = details.filter(Boolean).join(" · ");
  return { name: record.name, detail, link: `/${resource}/${record.id}/show` };
}

/** Asks each resource's own list, which holds only what the viewer may see. */
export async function findRecords(
  text: string,
  rules: RuleSet,
  signal: AbortSignal,
): Promise<FoundGroup[]> {
  const q = text.split(/\s+/).slice(0, MAX_WORDS).join(" ");
  const query = { filter: { q }, range: [0, MOST_FOUND - 1] } as const;
  const [characters, groups, users, events, encounters] = await Promise.all([
    get("/characters", query, { signal }),
    get("/characters", { ...query, filter: { q, is_group: true } }, { signal }),
    get("/users", query, { signal }),
    get("/events", query, { signal }),
    get("/encounters", query, { signal }),
  ]);
  const kindOf = (id: string): string | undefined => findGame(rules, id)?.label;
  const gameOf = (id: string): string | false | undefined =>
    rules.games.length > 1 && kindOf(gameIdOf(id));
  const roleOf = (role: string): string | undefined =>
    rules.platform.roles.find(({ id }) => id === role)?.label;
  const ended = (status: string): string | false => status !== "active" && humanize(status);
  return [
    {
      label: "Characters",
      found: characters.map((one) =>
        found("characters", one, gameOf(one.game), one.owner_name, ended(one.status)),
      ),
    },
    {
      label: "Groups",
      found: groups.map((one) =>
        found("characters", one, gameOf(one.game), kindOf(one.game), ended(one.status)),
      ),
    },
    { label: "Users", found: users.map((one) => found("users", one, roleOf(one.role))) },
    {
      label: "Events",
      found: events.map((one) => found("events", one, gameOf(one.game), humanize(standingOf(one)))),
    },
    {
      label: "Encounters",
      found: encounters.map((one) =>
        found("encounters", one, gameOf(one.game), humanize(one.status)),
      ),
    },
  ];
}
