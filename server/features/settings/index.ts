import Type from "typebox";
import {
  defineAction,
  defineQuery,
  defineResource,
  type Feature,
  line,
  type Runtime,
  type WriteContext,
} from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import type { Community, Settings } from "./api.ts";

const ID = "community";
const ABOUT_SETTINGS = { resource: "settings", id: ID, name: "Settings" };

const settings = defineResource<"settings", Settings>({
  name: "settings",
  noun: "set of settings",
  table: "settings",
  permission: "signed_in",
  fields: {
    public: {
      name: true,
      public_rulebook: (row) => row.public_rulebook === 1,
      has_samples: (row) => row.has_samples === 1,
      version: true,
    },
  },
  csv: () => ({ Name: (row) => row.name, "Public rulebook": (row) => row.public_rulebook }),
});

export async function readCommunity(db: Db): Promise<Community> {
  const row = await db.selectFrom("settings").selectAll().executeTakeFirstOrThrow();
  return { name: row.name, public_rulebook: row.public_rulebook === 1 };
}

export async function hasSamples(db: Db): Promise<boolean> {
  const row = await db.selectFrom("settings").select("has_samples").executeTakeFirstOrThrow();
  return row.has_samples === 1;
}

export async function markSamples(tx: Db): Promise<void> {
  await tx.updateTable("settings").set({ has_samples: 1 }).execute();
}

function onOrOff(value: boolean): string {
  return value ? "On" : "Off";
}

export async function changeSettings(
  { tx, record }: WriteContext,
  changes: Partial<Community>,
): Promise<void> {
  const before = await readCommunity(tx);
  const name = changes.name?.trim() ?? before.name;
  const isPublic = changes.public_rulebook ?? before.public_rulebook;
  await tx
    .updateTable("settings")
    .set({ name, public_rulebook: isPublic ? 1 : 0 })
    .execute();
  record(
    ABOUT_SETTINGS,
    { label: "Community name", before: before.name, after: name },
    { label: "Public rulebook", before: onOrOff(before.public_rulebook), after: onOrOff(isPublic) },
  );
}

const update = defineAction({
  resource: settings,
  name: "update",
  label: "Change settings",
  description: "A public rulebook can be read without signing in.",
  permission: "settings.manage",
  input: Type.Object({
    name: Type.Optional(line("Community name")),
    public_rulebook: Type.Optional(Type.Boolean({ title: "Public rulebook" })),
  }),
  run: (context) => changeSettings(context, context.input),
});

const keepSamples = defineAction({
  resource: settings,
  name: "keep_samples",
  label: "Keep this community",
  description:
    "It becomes your real community, with the samples in its history for good. You will no longer be offered a clean one.",
  permission: "owner",
  offeredTo: ({ subject }) => subject.has_samples === 1,
  async run({ tx, record }) {
    await tx.updateTable("settings").set({ has_samples: 0 }).execute();
    record(ABOUT_SETTINGS, { label: "Community", before: "Sample", after: "Real" });
  },
});

const community = defineQuery({
  path: "/community",
  summary: "The community's name, and whether its rulebook is public",
  permission: "public",
  run: ({ db }) => readCommunity(db),
});

export async function addDefaultSettings(tx: Db): Promise<void> {
  await tx
    .insertInto("settings")
    .values({ id: ID, name: "Rulewarden", public_rulebook: 0, has_samples: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function createDefaults({ store }: Runtime): Promise<void> {
  if (await store.db.selectFrom("settings").select("id").executeTakeFirst()) return;
  await store.write(addDefaultSettings);
}

export const settingsFeature = {
  resources: [settings],
  actions: [update, keepSamples],
  queries: [community],
  open: createDefaults,
} satisfies Feature;
