import type { VerifyCheck } from "../../runtime/index.ts";
import { pagesOf } from "../../store/index.ts";
import { digestOfPicture } from "./picture.ts";

export const portraitCheck: VerifyCheck = {
  label: "Every portrait is whole",
  async *faults(db) {
    for await (const page of pagesOf(db, "portraits")) {
      for (const row of page) {
        if (digestOfPicture(row) !== row.digest)
          yield `The picture of portrait ${row.id} is damaged.`;
      }
    }
    const lacking = await db
      .selectFrom("characters")
      .leftJoin("portraits", (join) =>
        join
          .onRef("portraits.id", "=", "characters.portrait_id")
          .onRef("portraits.character_id", "=", "characters.id"),
      )
      .select("characters.id")
      .where("characters.portrait_id", "is not", null)
      .where("portraits.id", "is", null)
      .execute();
    for (const { id } of lacking) yield `Character ${id} shows a portrait that it does not have.`;
  },
};
