import type { Context, WriteContext } from "../../runtime/index.ts";
import type { TextErasure } from "../games/index.ts";
import type { ChangeKind } from "./api.ts";
import type { StoredChange } from "./change/history.ts";
import type { PostedChange } from "./change/post.ts";
import type { Character } from "./character.ts";

/** How a feature owns the reversal of one kind of change. */
export interface Reverser {
  /** A character's changes of this kind from one source are only ever reversed together. */
  whole?: boolean;
  /**
   * Brings the feature's own records in step, once the changes are reversed, whoever asked for it.
   * They may be of many characters and sources. Throwing a `Problem` refuses the reversal.
   */
  reversed(
    context: WriteContext,
    changes: StoredChange[],
    reason: string,
    chain: boolean,
  ): Promise<void>;
}

/** How features that build on characters take part in what happens to one. */
export interface CharacterHooks {
  /**
   * Those of these characters that are taken up, each with a sentence that anyone may read. Such a
   * character keeps its owner and status, and makes only moves that are marked `in_fight`.
   */
  engaged?(context: Context, characterIds: string[]): Promise<Map<string, string>>;
  /** As `engaged`, and also those in a fight that will change nothing on their sheet. */
  fighting?(context: Context, characterIds: string[]): Promise<Map<string, string>>;
  /** A move is about to be aimed at these characters. Throwing a `Problem` refuses it before its dice. */
  aiming?(context: WriteContext, targets: Character[]): Promise<void>;
  /** It has been made, and so can no longer be refused. */
  aimed?(
    context: WriteContext,
    made: PostedChange,
    move: string,
    targets: Character[],
  ): Promise<void>;
  /** Called after every batch of changes. Throwing a `Problem` refuses them. */
  changed?(context: WriteContext, changes: PostedChange[]): Promise<void>;
  /** A former owner of these characters is being erased, and what was stored since may quote them. */
  textErased?(context: WriteContext, byCharacter: Map<string, TextErasure>): Promise<void>;
  reversers?: Partial<Record<ChangeKind, Reverser>>;
}

declare module "../../runtime/feature.ts" {
  interface Feature {
    characters?: CharacterHooks;
  }
}

export function hooksOf({ runtime }: Context): CharacterHooks[] {
  return runtime.features.map(({ characters }) => characters).filter((hooks) => !!hooks);
}

export function reversersOf(context: Context, kind: ChangeKind): Reverser[] {
  return hooksOf(context).flatMap((hooks) => hooks.reversers?.[kind] ?? []);
}

export async function engagementsOf(
  context: Context,
  ids: string[],
  how: "engaged" | "fighting" = "engaged",
): Promise<Map<string, string>> {
  const engagements = new Map<string, string>();
  for (const hooks of hooksOf(context)) {
    for (const [id, why] of (await hooks[how]?.(context, ids)) ?? []) engagements.set(id, why);
  }
  return engagements;
}
