import Type from "typebox";
import {
  type Context,
  can,
  defineQuery,
  defineResource,
  notFound,
  ownersFor,
  Reply,
} from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { type CharacterRow, characterResource } from "../characters/index.ts";
import type { Portrait, PortraitSize } from "./api.ts";
import { PICTURE_TYPE } from "./picture.ts";

export interface PortraitRow extends Omit<Row<"portraits">, PortraitSize> {
  character: CharacterRow;
}

async function load(rows: Row<"portraits">[], context: Context): Promise<PortraitRow[]> {
  const ids = [...new Set(rows.map((row) => row.character_id))];
  const characters = await characterResource.find(context, ids);
  const byId = new Map(characters.map((character) => [character.id, character]));
  return rows.flatMap((row) => {
    const character = byId.get(row.character_id);
    return character ? { ...row, character } : [];
  });
}

export function isInUse({ id, character }: PortraitRow): boolean {
  return character.portrait_id === id;
}

/** Everyone sees the one in use. The others are kept for the sheet's owner and staff. */
export const portraits = defineResource<"portraits", Portrait, PortraitRow>({
  name: "portraits",
  noun: "portrait",
  table: "portraits",
  permission: "signed_in",
  scope(eb, { viewer }) {
    if (can(viewer, "staff.view")) return undefined;
    const sheet = eb
      .selectFrom("characters")
      .select("characters.id")
      .whereRef("characters.id", "=", "portraits.character_id")
      .where((inner) =>
        inner.or([
          inner("portrait_id", "=", inner.ref("portraits.id")),
          inner("owner_id", "in", ownersFor(viewer, "sees")),
        ]),
      );
    return eb.exists(sheet);
  },
  bulky: ["small", "large"],
  load,
  ownerId: ({ character }) => character.owner_id,
  fields: {
    public: { character_id: true, in_use: isInUse },
    owner_and_staff: { added_at: true },
  },
  filters: { character_id: "character_id" },
  csv: () => ({
    "Character id": ({ character_id }) => character_id,
    "In use": ({ in_use }) => in_use,
    Added: ({ added_at }) => added_at,
  }),
});

/** Only for a portrait that was found through its resource. */
export async function imageOf({ db }: Context, id: string, size: PortraitSize): Promise<string> {
  const select = db.selectFrom("portraits").select(size).where("id", "=", id);
  const row = await select.executeTakeFirst();
  if (!row) throw notFound("portrait");
  return row[size];
}

export const portraitImage = defineQuery({
  path: "/portraits/{id}/image",
  summary: "A portrait's picture",
  permission: "signed_in",
  input: Type.Object({ size: Type.Optional(Type.Enum(["small", "large"])) }),
  produces: PICTURE_TYPE,
  async run(context): Promise<Reply> {
    const { size = "large" } = context.input;
    const { id } = await portraits.require(context, context.id);
    const content = Buffer.from(await imageOf(context, id, size), "base64");
    const download = { name: "portrait.webp", type: PICTURE_TYPE, content };
    return new Reply({ etag: `${id}-${size}`, download });
  },
});
