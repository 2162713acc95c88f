import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { ActionButton, type ActionInput, useAction } from "../actions/index.ts";
import { Loading, SectionCard, useApi } from "../kit/index.ts";
import { SchemaForm } from "../schema-form/index.ts";
import { ConsentButton } from "./ConsentButton.tsx";

function MentionsForm({ mentions }: { mentions: object }): ReactElement {
  const { description, run } = useAction("discord", "set_mentions");
  const notify = useNotify();
  if (!description) return <Loading />;

  async function save(values: ActionInput<"discord", "set_mentions">): Promise<void> {
    await run(values);
    notify("Your mentions are saved.", { type: "success" });
  }

  return (
    <SchemaForm
      schema={description.input}
      defaultValues={mentions}
      onSubmit={save}
      submitLabel="Save mentions"
    />
  );
}

export default function AccountCard(): ReactElement | null {
  const offer = useApi("/discord").data;
  const account = useApi("/discord/account").data;
  if (account?.linked) {
    return (
      <SectionCard
        title="Discord"
        subtitle={`Linked to ${account.linked.username}. Choose when posts mention you, for all in the channel to see.`}
        actions={
          <ActionButton
            resource="discord"
            name="unlink"
            success="Your Discord account is unlinked."
          />
        }
      >
        <MentionsForm mentions={account.linked.mentions} />
      </SectionCard>
    );
  }
  if (!account || !offer?.linking) return null;
  return (
    <SectionCard
      title="Discord"
      subtitle={`Link your account to ${offer.sign_in ? "sign in with it, " : ""}use slash commands and be mentioned.`}
      actions={<ConsentButton link>Link Discord</ConsentButton>}
    />
  );
}
