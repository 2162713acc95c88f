import { DateTime } from "luxon";
import type { StepContext } from "../../upgrade.ts";

type Zones = Map<string, Set<string>>;

/** Every time zone that each game has had. */
async function zonesByGame({ tx }: StepContext): Promise<Zones> {
  const zones: Zones = new Map();
  for (const { id } of await tx.selectFrom("rule_contents").select("id").execute()) {
    const select = tx.selectFrom("rule_contents").select("compiled").where("id", "=", id);
    const { games } = JSON.parse((await select.executeTakeFirstOrThrow()).compiled);
    for (const { id: game, time_zone = "UTC" } of games) {
      zones.set(game, (zones.get(game) ?? new Set<string>()).add(time_zone));
    }
  }
  return zones;
}

/** Format 1 kept a date without a time as midnight in the game's zone. */
export async function fillSceneDates(context: StepContext): Promise<void> {
  const zones = await zonesByGame(context);
  await context.rewrite("scenes", ({ game, played_at }) => {
    const times = [...(zones.get(game) ?? [])].map((zone) => DateTime.fromISO(played_at, { zone }));
    const midnight = times.find((time) => time.equals(time.startOf("day")));
    return midnight && { played_on: midnight.toISODate() };
  });
}
