import { Box, Button, TextField } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { Declaration, Values } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { CharacterOffers, SavedRoll } from "../../server/features/characters/api.ts";
import { ActionDialog, useAction } from "../actions/index.ts";
import { messageOf } from "../kit/index.ts";
import { type FormRules, operationRules, ruleForm } from "../rule-form/index.ts";
import { useFormValues } from "../schema-form/index.ts";
import { Odds } from "./Odds.tsx";
import type { TabProps } from "./tab-props.ts";

export interface MoveProps extends TabProps {
  move: Declaration<"moves">;
  offers: CharacterOffers;
  /** What the form starts with. */
  saved?: SavedRoll;
  onRolled: (changeId: number) => void;
}

function targetsForm({ targets }: Declaration<"moves">): FormSchema | undefined {
  if (!targets) return undefined;
  const items: FormSchema = { type: "string", "x-resource": "characters" };
  const target_ids: FormSchema = {
    type: "array",
    title: targets.label,
    items,
    minItems: 1,
    maxItems: targets.most ?? 1,
  };
  return { properties: { target_ids }, required: ["target_ids"] };
}

function SaveAs({ character, move, saved, rules }: MoveProps & { rules: FormRules }): ReactElement {
  const values = useFormValues<Values>();
  const [name, setName] = useState(saved?.name ?? "");
  const save = useAction("characters", "save_roll", { record: character });
  const notify = useNotify();
  function keep(): void {
    const own = Object.entries(values).filter(
      ([id]) => rules.fields[id] && !rules.fields[id].staff,
    );
    save.run({ name, move: move.id, input: Object.fromEntries(own) }).then(
      () => notify(`Saved as ${name}.`, { type: "success" }),
      (error: unknown) => notify(messageOf(error), { type: "error" }),
    );
  }
  return (
    <Box sx={{ display: "flex", gap: 1, mt: 2 }}>
      <TextField
        size="small"
        label="Keep this roll under a name"
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={(event) => {
          // Enter would otherwise roll the dice.
          if (event.key !== "Enter") return;
          event.preventDefault();
          keep();
        }}
        sx={{ flex: 1 }}
      />
      <Button disabled={name.trim() === ""} onClick={keep}>
        Save
      </Button>
    </Box>
  );
}

export function MoveDialog(
  props: MoveProps & { verb: string; rolls: boolean; onClose: () => void },
): ReactElement {
  const { game, character, move, offers, saved, verb, rolls } = props;
  const asker = offers.as_staff ? "staff" : "player";
  const rules = operationRules(game, { kind: "moves", id: move.id, character, asker });
  const form = ruleForm(rules, { after: targetsForm(move) });
  const canSave =
    rolls && character.played && move.by !== "staff" && Object.keys(rules.fields).length > 0;
  return (
    <ActionDialog
      resource="characters"
      name="move"
      record={character}
      title={saved?.name ?? move.label}
      label={verb}
      description={move.description ?? ""}
      fixed={{ move: move.id }}
      variant={saved?.id}
      defaultValues={saved?.input}
      references={{ characters: { game: game.id, status: "active" } }}
      success={rolls ? false : `${move.label}: done.`}
      {...form}
      body={
        <>
          {form.body}
          <Odds rules={rules} move={move.id} />
          {canSave && <SaveAs {...props} rules={rules} />}
        </>
      }
      onDone={({ change_id, roll_id }) => roll_id && props.onRolled(change_id)}
      onClose={props.onClose}
    />
  );
}
