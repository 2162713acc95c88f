import { conflict, defineAction } from "../../runtime/index.ts";
import { accounts, passwordLink, users } from "../users/index.ts";
import { importResource } from "./resource.ts";

export const passwordLinks = defineAction({
  resource: importResource,
  subject: "none",
  name: "password_links",
  label: "Make password links",
  description:
    "One for each player of an imported character who cannot sign in yet. Each works once, and replaces any earlier link. Send each player their own, privately.",
  permission: "users.manage",
  preview: "first",
  async run(context) {
    const { tx, viewer, rules, now } = context;
    const waiting = await accounts(tx)
      .where("id", "in", tx.selectFrom("imported_characters").select("owner_id"))
      .where("id", "not in", tx.selectFrom("discord_accounts").select("user_id"))
      .where("id", "!=", viewer.id)
      .where("password_hash", "is", null)
      .orderBy("name_key")
      .execute();
    const subjects = await users.find(
      context,
      waiting.map(({ id }) => id),
    );
    const lines: string[] = [];
    for (const subject of subjects) {
      if (passwordLink.blockedBy?.({ subject, viewer, rules, now })) continue;
      const made = await passwordLink.run({ ...context, input: {}, subject });
      lines.push(`${subject.name}: ${made?.secret}`);
    }
    if (lines.length === 0) throw conflict("No imported player is waiting for a password link.");
    return { secret: lines.join("\n") };
  },
});
