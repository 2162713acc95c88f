import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { request, SectionCard } from "../kit/index.ts";
import { type FormValues, SchemaForm } from "../schema-form/index.ts";
import { NEW_PASSWORD } from "../sign-in/new-password.ts";

const SCHEMA: FormSchema = {
  type: "object",
  required: ["password"],
  properties: {
    current_password: {
      type: "string",
      title: "Current password",
      description: "Leave it empty if you have never had one.",
      "x-widget": "password",
    },
    password: { ...NEW_PASSWORD, title: "New password" },
  },
};

export function PasswordCard(): ReactElement {
  const notify = useNotify();
  const [timesChanged, setTimesChanged] = useState(0);

  async function change(body: FormValues): Promise<void> {
    await request("/account/change_password", { body });
    notify("Your password is changed.", { type: "success" });
    setTimesChanged(timesChanged + 1);
  }

  return (
    <SectionCard title="Password">
      <SchemaForm
        key={timesChanged}
        schema={SCHEMA}
        onSubmit={change}
        submitLabel="Change password"
      />
    </SectionCard>
  );
}
