import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { statBlockFields } from "../../server/engine/encounters/index.ts";
import { formSchema, type Game } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { StatBlock } from "../../server/features/bestiary/api.ts";
import { ActionButton, type ActionInput, inputForm } from "../actions/index.ts";
import { SchemaField, SchemaFields } from "../schema-form/index.ts";

const NOTES: FormSchema = {
  type: "string",
  title: "Notes",
  description: "Tactics, lore and whatever else the next manager should know.",
  maxLength: 10_000,
  "x-widget": "paragraph",
};

interface Props {
  game: Game;
  /** The stat block to edit. */
  record?: StatBlock;
  /** The stat block that a new one starts from. */
  copyOf?: StatBlock;
}

export function StatBlockButton({ game, record, copyOf }: Props): ReactElement {
  const navigate = useNavigate();
  const sheet = formSchema(game, statBlockFields(game), { mode: "stored" });
  const creating: Omit<ActionInput<"bestiary", "create">, "sheet"> = { game: game.id };
  return (
    <ActionButton
      resource="bestiary"
      name={record ? "update" : "create"}
      record={record}
      label={record ? undefined : "Add to the bestiary"}
      button={{ variant: copyOf ? "outlined" : "contained", children: copyOf && "Make a variant" }}
      schema={inputForm<"bestiary", "create" | "update">({ sheet }, { notes: NOTES })}
      fixed={record ? undefined : creating}
      variant={copyOf?.id}
      defaultValues={record ?? copyOf}
      focus="sheet.name"
      width="md"
      body={
        <>
          <SchemaFields path="sheet" />
          <SchemaField path="notes" />
        </>
      }
      onDone={({ id }) => navigate(`/bestiary/${id}/show`)}
    />
  );
}
