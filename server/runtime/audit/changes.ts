import type { Visibility } from "../../engine/rules/platform.ts";
import type { Change } from "../api.ts";
import { canSee, type Viewer } from "../viewer.ts";

/** The record that a change is about. A feature builds these in one small function. */
export interface Target {
  resource: string;
  id: string | number;
  /** Erased with its owner's other text, if it has an owner. */
  name: string;
  ownerId?: string | null;
  /** Puts the entry on this character's timeline. */
  characterId?: string | null;
}

/** One changed value, in labels and numbers rather than ids. */
export interface Line {
  label: string;
  before?: Change["before"];
  after?: Change["after"];
  /** `owner_and_staff` unless given. */
  visibility?: Visibility;
  /** The values are someone's own words: the target's owner's, or those of the user with this id. */
  personal?: boolean | string;
  /** Users who may not see it whatever their role, such as staff who are in the fight. */
  hiddenFrom?: readonly string[];
}

export interface RecordedChange extends Change {
  visibility: Visibility;
  owner_id: string | null;
  character_id: string | null;
  /** The user whose erasure takes `before` and `after` with it. */
  author_id: string | null;
  hidden_from?: readonly string[] | undefined;
}

/** Lines that change nothing are left out. One with neither value is kept, as a plain statement. */
export function changesOf(target: Target, lines: Line[], actorId: string): RecordedChange[] {
  const owner_id = target.ownerId ?? null;
  return lines
    .filter(({ before, after }) => before !== after || before === undefined)
    .map((line) => ({
      resource: target.resource,
      record_id: target.id,
      subject: target.name,
      label: line.label,
      before: line.before ?? null,
      after: line.after ?? null,
      visibility: line.visibility ?? "owner_and_staff",
      owner_id,
      character_id: target.characterId ?? null,
      author_id: line.personal === true ? (owner_id ?? actorId) : line.personal || null,
      hidden_from: line.hiddenFrom,
    }));
}

/** The way out for changes: previews, the audit log, timelines and posts all pass through here. */
export function visibleChanges(changes: readonly RecordedChange[], viewer: Viewer): Change[] {
  return changes
    .filter((change) => canSee(viewer, change.visibility, change.owner_id))
    .filter((change) => !change.hidden_from?.includes(viewer.id))
    .map(({ resource, record_id, subject, label, before, after }) => ({
      resource,
      record_id,
      subject,
      label,
      before,
      after,
    }));
}
