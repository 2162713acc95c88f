import Type from "typebox";
import { convertFiles, plainText, shortHash } from "../../../compiler/index.ts";
import {
  conflict,
  defineAction,
  invalid,
  line,
  Reason,
  type Target,
  type WriteContext,
} from "../../../runtime/index.ts";
import { nameKey, newId } from "../../../store/index.ts";
import { notify } from "../../inbox/index.ts";
import { publishRules, ruleVersions } from "../../rules/index.ts";
import { gameUpdates, withNewestEdition } from "../editions/editions.ts";
import type { Texts } from "../history/text-diff.ts";
import {
  asFiles,
  draftTexts,
  keepEdit,
  keepEdits,
  refuseBadPath,
  refuseTooLarge,
  textsOf,
  touch,
  versionTexts,
  workingDraft,
} from "./files.ts";
import { mergeFile, mergeFolders } from "./merge.ts";
import { BEHIND, ruleDrafts } from "./resource.ts";

const MOST_DRAFTS = 100;

function about({ id }: { id: string }): Target {
  return { resource: "rule_drafts", id, name: "A draft of the rules" };
}

async function addDraft(
  { tx, viewer, rules, now, record }: WriteContext,
  name: string,
): Promise<string> {
  const drafts = await tx.selectFrom("rule_drafts").select("id").execute();
  if (drafts.length >= MOST_DRAFTS)
    throw conflict(`There may be ${MOST_DRAFTS} drafts. Discard one first.`);
  const draft = {
    id: newId(),
    name,
    name_key: nameKey(name),
    base_hash: rules.hash,
    updated_at: now,
  };
  await tx
    .insertInto("rule_drafts")
    .values({ ...draft, author_id: viewer.id, editor_id: viewer.id })
    .execute();
  record(about(draft), { label: "Name", before: null, after: name, personal: true });
  return draft.id;
}

const create = defineAction({
  resource: ruleDrafts,
  subject: "none",
  name: "create",
  label: "New draft",
  description: "Starts from the live rules. Nothing changes for players until it is published.",
  permission: "rules.edit",
  tone: "primary",
  input: Type.Object({ name: line("Name") }),
  run: async (context) => ({ id: await addDraft(context, context.input.name) }),
});

const updateGame = defineAction({
  resource: ruleDrafts,
  subject: "none",
  name: "update_game",
  label: "Open the update as a draft",
  description:
    "Merges the newer edition with your own edits. Where both changed the same lines, both are kept, marked for you to settle. Nothing changes for players until it is published.",
  permission: "rules.edit",
  tone: "primary",
  input: Type.Object({ game: line("Game", 100) }),
  async run(context) {
    const { tx, rules, input } = context;
    const update = (await gameUpdates(rules)).find(({ game }) => game === input.game);
    const game = rules.games.find(({ id }) => id === update?.game);
    if (!update || !game) throw invalid({ game: "There is no newer edition of that game." });
    const live = await versionTexts(tx, rules.hash);
    const { texts, clashes } = await withNewestEdition(game, asFiles(live));
    const id = await addDraft(context, `${update.label}, edition ${update.edition}`);
    await keepEdits(tx, id, live, texts);
    return { id, extra: { clashes } };
  },
});

const discard = defineAction({
  resource: ruleDrafts,
  name: "delete",
  label: "Discard",
  description: "Deletes the draft and its edits, for everyone who works on it.",
  permission: "rules.edit",
  tone: "danger",
  async run({ tx, subject, record }) {
    await tx.deleteFrom("rule_drafts").where("id", "=", subject.id).execute();
    record(about(subject), { label: "Files edited", before: subject.edits.length, after: null });
  },
});

const saveFile = defineAction({
  resource: ruleDrafts,
  name: "save_file",
  label: "Save a file",
  description:
    "Replaces `previous` with `text`. Without `previous` it adds the file, and without `text` it deletes it.",
  permission: "rules.edit",
  audited: false,
  input: Type.Object({
    path: Type.String({ title: "Path", maxLength: 200 }),
    previous: Type.Optional(Type.String({ title: "The text that the edit began from" })),
    text: Type.Optional(Type.String({ title: "Text" })),
    merge: Type.Optional(Type.Boolean({ title: "Keep another editor's changes too" })),
  }),
  async run(context) {
    const { tx, subject, input } = context;
    const { path } = input;
    refuseBadPath(path);
    const [previous, typed] = [input.previous, input.text].map((each) => each && plainText(each));
    const texts = await draftTexts(tx, subject);
    const text = input.merge ? mergeFile(previous, typed, texts.get(path)).text : typed;
    if (!input.merge && texts.get(path) !== previous && texts.get(path) !== text) {
      if (previous === undefined) throw conflict(`The draft already has ${path}.`);
      throw conflict(`${path} was changed in another editor, so this text was not saved over it.`);
    }
    if (text !== undefined) refuseTooLarge(texts.set(path, text));
    await keepEdit(tx, subject.id, await versionTexts(tx, subject.base_hash), path, text);
    await touch(context, subject.id);
    return { extra: { path } };
  },
});

const catchUp = defineAction({
  resource: ruleDrafts,
  name: "catch_up",
  label: "Bring up to date",
  description:
    "Merges what has been published since into the draft. Where both changed the same lines, both are kept, marked for you to settle.",
  permission: "rules.edit",
  tone: "primary",
  blockedBy: ({ subject, rules }) =>
    subject.base_hash === rules.hash ? "It is up to date." : null,
  async run(context) {
    const { tx, subject, rules, record } = context;
    const converted = (texts: Texts): Map<string, string> => textsOf(convertFiles(asFiles(texts)));
    const live = await versionTexts(tx, rules.hash);
    const base = converted(await versionTexts(tx, subject.base_hash));
    const { texts, clashes } = mergeFolders(
      base,
      converted(await draftTexts(tx, subject)),
      converted(live),
    );
    await keepEdits(tx, subject.id, live, texts);
    await touch(context, subject.id, { base_hash: rules.hash });
    record(about(subject), {
      label: "Based on",
      before: shortHash(subject.base_hash),
      after: shortHash(rules.hash),
    });
    return { extra: { clashes } };
  },
});

/** On the versions, and not on the draft, because a version is what is left to answer with. */
const publishDraft = defineAction({
  resource: ruleVersions,
  subject: "none",
  name: "publish_draft",
  label: "Publish",
  description:
    "Makes the draft the live rules, at once. Fights under way keep the rules they began with.",
  permission: "rules.publish",
  tone: "primary",
  input: Type.Object({
    draft_id: Type.String({ title: "Draft", maxLength: 100 }),
    draft_version: Type.Integer({ title: "The draft's version that was read" }),
    reason: Reason,
  }),
  prepare: (context) => workingDraft(context, context.input.draft_id),
  async run(context) {
    const { tx, input, prepared, rules } = context;
    const draft = await ruleDrafts.require(context, input.draft_id);
    if (draft.version !== input.draft_version || draft.version !== prepared.draft.version) {
      throw conflict("The draft has been edited since you read its plan. Read it again.");
    }
    if (draft.base_hash !== rules.hash) throw conflict(BEHIND);
    await tx.deleteFrom("rule_drafts").where("id", "=", draft.id).execute();
    await notify(context, {
      to: [draft.author_id, draft.editor_id],
      kind: "rules",
      text: `${context.viewer.name} published the draft "${draft.name}".`,
      link: "/workbench/history",
      quotes: [draft.author_id],
    });
    const request = { reason: input.reason, source: "console", draft_id: draft.id } as const;
    return publishRules(context, prepared, request);
  },
});

export const draftActions = [create, updateGame, discard, saveFile, catchUp, publishDraft];
