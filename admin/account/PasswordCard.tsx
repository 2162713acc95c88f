import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import { type ActionInput, inputForm, useAction } from "../actions/index.ts";
import { SectionCard } from "../kit/index.ts";
import { SchemaForm } from "../schema-form/index.ts";
import { NEW_PASSWORD } from "../sign-in/new-password.ts";

const SCHEMA = inputForm<"account", "change_password">({
  current_password: {
    type: "string",
    title: "Current password",
    description: "Leave it empty if you have never had one.",
    "x-widget": "password",
  },
  password: { ...NEW_PASSWORD, title: "New password" },
});

export function PasswordCard(): ReactElement {
  const { run } = useAction("account", "change_password");
  const notify = useNotify();
  const [timesChanged, setTimesChanged] = useState(0);

  async function change(input: ActionInput<"account", "change_password">): Promise<void> {
    await run(input);
    notify("Your password is changed.", { type: "success" });
    setTimesChanged(timesChanged + 1);
  }

  return (
    <SectionCard title="Password">
      <SchemaForm
        key={timesChanged}
        schema={{ ...SCHEMA, required: ["password"] }}
        onSubmit={change}
        submitLabel="Change password"
      />
    </SectionCard>
  );
}
