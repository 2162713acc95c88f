import { type LogEntry, type Part, readText } from "../../engine/encounters/index.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { aboutEncounter, type LoadedEncounter } from "./encounter.ts";
import { ONLOOKER } from "./rights.ts";
import { withoutWords } from "./words.ts";

function firstActorId(parts: Part[]): string | undefined {
  return parts.find((part) => typeof part === "object" && "actor_id" in part)?.actor_id;
}

/**
 * The audit log and previews get each sentence as an onlooker reads it. A line is erased with one
 * user, so it names only its first character and quotes nobody.
 */
export function auditEntries(
  context: WriteContext,
  encounter: LoadedEncounter,
  entries: LogEntry[],
): void {
  for (const { parts, round } of entries) {
    const subject = encounter.roster.find(({ id }) => id === firstActorId(parts));
    const text = readText(withoutWords(parts), {
      sees: ONLOOKER,
      nameOf(id) {
        const actor = encounter.roster.find((each) => each.id === id);
        return actor && (actor === subject || !actor.owner_id) ? actor.name : "another character";
      },
    });
    context.record(aboutEncounter(encounter), {
      label: round > 0 ? `Round ${round}` : "Before the start",
      after: text,
      visibility: "public",
      personal: subject?.owner_id ?? false,
    });
  }
}
