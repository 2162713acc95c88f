import Type from "typebox";
import {
  can,
  defineAction,
  invalid,
  line,
  reference,
  refuseAtLimit,
  requiredParagraph,
  type WriteContext,
} from "../../../runtime/index.ts";
import { fold, insertMany, newId } from "../../../store/index.ts";
import { type Character, loadCharacters, whyInactive } from "../../characters/index.ts";
import { readLink } from "../link.ts";
import { aboutParticipant, aboutScene } from "../load.ts";
import { askToConfirm } from "../notices.ts";
import { STATUS_LABELS, scenes } from "../resource.ts";
import { requireSceneRules, type SceneRules, whyTooFewOwners } from "../scene-rules.ts";
import { readPlayed, weekOf } from "../weeks.ts";

const MAX_PARTICIPANTS = 50;

const NewScene = Type.Object({
  game: line("Game"),
  character_ids: Type.Array(reference("Character", "characters"), {
    title: "Characters",
    minItems: 1,
    maxItems: MAX_PARTICIPANTS,
    uniqueItems: true,
  }),
  url: line("Discord link", 500),
  played_at: Type.String({ title: "Played at", maxLength: 50, "x-widget": "datetime" }),
  summary: requiredParagraph("Summary"),
});

function refuseThinSummary({ min_summary }: SceneRules, summary: string): void {
  // Padding with spaces or invisible characters does not make a summary longer.
  const written = summary.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/\s+/g, " ");
  const { length } = [...written.trim()];
  if (length >= min_summary) return;
  throw invalid({
    summary: `Say what happened in at least ${min_summary} characters. This has ${length}.`,
  });
}

async function requireCast(
  context: WriteContext,
  sceneRules: SceneRules,
  ids: string[],
): Promise<Character[]> {
  const { viewer } = context;
  const { game } = sceneRules;
  const cast = [...(await loadCharacters(context, ids)).values()];
  const stranger = cast.find((character) => character.game !== game.id);
  const takesPart = cast.some(({ owner_id }) => owner_id === viewer.id);
  const problem = [
    cast.length < ids.length && "One of these characters does not exist.",
    stranger && `${stranger.name} is not a character of ${game.label}.`,
    ...cast.map(whyInactive),
    whyTooFewOwners(sceneRules, cast),
    !takesPart && !can(viewer, "scenes.review") && "One of the characters must be your own.",
  ].find(Boolean);
  if (problem) throw invalid({ character_ids: problem });
  return cast;
}

/**
 * Spares everyone a duplicate. Only a confirmed part counts, so that nobody can use up another
 * player's link, and only a scene that the submitter may know of. The claim is the real guard.
 */
async function refuseUsedLink(context: WriteContext, linkId: string, ids: string[]): Promise<void> {
  const sameLink = await context.tx
    .selectFrom("scenes")
    .select("id")
    .where("link_id", "=", linkId)
    .where("status", "in", ["pending", "approved"])
    .execute();
  const known = await scenes.find(
    context,
    sameLink.map(({ id }) => id),
  );
  const used = known
    .flatMap((scene) => scene.participants)
    .find(({ status, character_id }) => status === "confirmed" && ids.includes(character_id));
  if (used) throw invalid({ url: `${used.name} is already in a scene with this Discord link.` });
}

async function refuseTooMany({ tx, viewer, rules }: WriteContext): Promise<void> {
  if (can(viewer, "scenes.review")) return;
  const pending = await tx
    .selectFrom("scenes")
    .select("id")
    .where((eb) => eb.and({ submitter_id: viewer.id, status: "pending" }))
    .execute();
  refuseAtLimit(
    rules,
    "pending_scenes",
    pending.length,
    (most) =>
      `You may have ${most} scenes waiting for review. Withdraw one, or wait for the staff.`,
  );
}

export const submitScene = defineAction({
  resource: scenes,
  name: "create",
  subject: "none",
  label: "Submit a scene",
  description: "The other players confirm it, staff approve it, and then each character can claim.",
  permission: "scenes.submit",
  tone: "primary",
  input: NewScene,
  async run(context) {
    const { input, viewer, now, tx, record } = context;
    const sceneRules = requireSceneRules(context.rules, input.game);
    await refuseTooMany(context);
    const cast = await requireCast(context, sceneRules, input.character_ids);
    const link = readLink(input.url);
    const played = readPlayed(sceneRules, input.played_at, now);
    refuseThinSummary(sceneRules, input.summary);
    await refuseUsedLink(context, link.id, input.character_ids);

    const id = newId();
    await tx
      .insertInto("scenes")
      .values({
        id,
        game: input.game,
        url: link.url,
        link_id: link.id,
        summary: input.summary,
        summary_key: fold(input.summary),
        ...played,
        week: weekOf(sceneRules.game, played.played_at).week,
        status: "pending",
        submitter_id: viewer.id,
        created_at: now,
      })
      .execute();
    await insertMany(
      tx,
      "scene_participants",
      cast.map((character) => ({
        scene_id: id,
        character_id: character.id,
        status: character.owner_id === viewer.id ? ("confirmed" as const) : ("invited" as const),
      })),
    );

    const scene = await scenes.require(context, id);
    record(
      aboutScene(scene),
      { label: "Status", after: STATUS_LABELS.pending },
      { label: "Link", after: scene.url },
      { label: "Summary", after: scene.summary, personal: true },
    );
    for (const participant of scene.participants) {
      const after = participant.status === "confirmed" ? "Confirmed" : "Asked to confirm";
      record(aboutParticipant(scene, participant), { label: scene.title, after });
    }
    await askToConfirm(context, scene);
    return { id };
  },
});
