import { Stack } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import type { Settings } from "../../server/features/settings/api.ts";
import { type ActionInput, useAction } from "../actions/index.ts";
import { Loaded, Loading, PageHeader, SectionCard, Slot, useRecord } from "../kit/index.ts";
import { SchemaForm } from "../schema-form/index.ts";
import { requiringFilled } from "../schema-form/values.ts";

function CommunityForm({ record }: { record: Settings }): ReactElement {
  const update = useAction("settings", "update", { record });
  const notify = useNotify();
  if (!update.description) return <Loading />;

  async function save(values: ActionInput<"settings", "update">): Promise<void> {
    await update.run(values);
    notify("The settings are saved.", { type: "success" });
  }

  return (
    <SchemaForm
      schema={requiringFilled(update.description.input, record)}
      defaultValues={record}
      onSubmit={save}
    />
  );
}

export default function SettingsPage(): ReactElement {
  const community = useRecord("settings", "community");
  return (
    <>
      <PageHeader
        title="Settings"
        subtitle="Roles, limits and the games themselves are set in the rules."
      />
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <SectionCard title="Community">
          <Loaded query={community}>{(record) => <CommunityForm record={record} />}</Loaded>
        </SectionCard>
        <Slot name="settingsCards" />
      </Stack>
    </>
  );
}
