import Type from "typebox";
import {
  type Caller,
  defineAction,
  defineQuery,
  describeCaller,
  invalid,
  line,
  type Runtime,
  roleLabel,
  startSession,
} from "../../runtime/index.ts";
import { changeSettings } from "../settings/index.ts";
import { activeOwners, addUser, UserName, userNames } from "./accounts.ts";
import type { LinkInfo } from "./api.ts";
import { addLink, requireOpenLink, spendLink } from "./links.ts";
import { hashPassword, newPassword } from "./passwords.ts";
import { recoverAccount } from "./recovery.ts";

/** Makes the sample community, once its first Owner exists. */
export type LoadSamples = (runtime: Runtime, owner: Caller) => Promise<unknown>;

const LinkToken = Type.String({ title: "The link's token", maxLength: 200 });

export const inspectLink = defineQuery({
  method: "POST",
  path: "/links/inspect",
  summary: "What a setup, invitation or password link is for",
  permission: "public",
  input: Type.Object({ token: LinkToken }),
  async run(context): Promise<LinkInfo> {
    const { kind, role, user_id } = await requireOpenLink(context, context.input.token);
    const user_name = (await userNames(context.db, [user_id])).get(user_id) ?? null;
    return { kind, role, role_label: roleLabel(context.rules, role), user_name };
  },
});

export function acceptLink(loadSamples: LoadSamples | undefined) {
  return defineAction({
    resource: "links",
    name: "accept",
    subject: "none",
    label: "Join or set a password",
    description: "Joins the community or sets a password, and signs in.",
    permission: "public",
    preview: "never",
    input: Type.Object({
      token: LinkToken,
      name: Type.Optional(UserName),
      password: newPassword("Password"),
      community_name: Type.Optional(line("Community name")),
      load_samples: Type.Optional(Type.Boolean({ title: "Load the sample community" })),
    }),
    async prepare(context) {
      const link = await requireOpenLink(context, context.input.token);
      if (!link.user_id && !context.input.name) throw invalid({ name: "Name is required." });
      return hashPassword(context.input.password);
    },
    async run(context) {
      const { input, prepared: passwordHash, tx, runtime } = context;
      const link = await requireOpenLink(context, input.token);
      const user = link.user_id
        ? await recoverAccount(context, link.user_id, passwordHash)
        : await addUser(context, { name: input.name ?? "", role: link.role, passwordHash });
      await spendLink(tx, link);
      if (link.kind === "setup") {
        await changeSettings(context, { name: input.community_name });
        if (input.load_samples && loadSamples) {
          context.afterCommit(async () => {
            await loadSamples(runtime, user);
          });
        }
      }
      const session = await startSession(tx, context, user);
      return { session, extra: describeCaller(user, context.rules) };
    },
  });
}

/** For `serve` only, so it has no route. It gives no link once there is an Owner. */
export const issueSetupLink = defineAction({
  resource: "links",
  name: "setup",
  subject: "none",
  label: "Make the setup link",
  description: "Whoever opens it becomes the first Owner.",
  permission: "users.manage",
  audited: false,
  async run(context) {
    if ((await activeOwners(context.tx)).length > 0) return {};
    return { secret: (await addLink(context, { kind: "setup", role: "owner" })).url };
  },
});
