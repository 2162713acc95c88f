import BuildOutlined from "@mui/icons-material/BuildOutlined";
import EditOutlined from "@mui/icons-material/EditOutlined";
import PrintOutlined from "@mui/icons-material/PrintOutlined";
import { IconButton, ListItemText, Menu, MenuItem, Tooltip } from "@mui/material";
import { type ReactElement, useState } from "react";
import { formSchema, maySee } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import {
  ActionButton,
  ActionButtons,
  ActionDialog,
  type ActionName,
  type FormInput,
  GuardedButton,
  useAction,
} from "../actions/index.ts";
import { Correcting } from "../corrections/Correcting.tsx";
import { openCorrections } from "../corrections/steps.ts";
import { useSession } from "../kit/index.ts";
import { TradeButton } from "../proposals/TradeButton.tsx";
import { isInsider } from "./is-insider.ts";
import { POSSIBLE_OWNERS } from "./possible-owners.ts";
import { useReasonSchema } from "./reason.ts";
import type { TabProps } from "./tab-props.ts";

/** These have a place of their own on the page. */
const PLACED: ActionName<"characters">[] = [
  "buy",
  "move",
  "update",
  "correct",
  "add_note",
  "edit_note",
  "save_roll",
  "add_portrait",
];

function EditText({ game, character }: TabProps): ReactElement {
  const ordinary = isInsider(character) ? "owner_and_staff" : "public";
  const clearance = useSession().staffView ? "staff_only" : ordinary;
  const editable = game.sheet.filter(
    (field) => field.type === "text" && field.descriptive && maySee(clearance, field.visibility),
  );
  const fields = Object.fromEntries(editable.map((field) => [field.id, field]));
  return (
    <ActionButton
      resource="characters"
      name="update"
      record={character}
      icon={<EditOutlined />}
      schema={formSchema(game, fields, { mode: "form" })}
      defaultValues={character.sheet}
      // An omitted field is kept, so one that was cleared is sent as empty text.
      transform={(values): FormInput<"characters", "update"> => ({
        sheet: Object.fromEntries(editable.map(({ id }) => [id, values[id] ?? ""])),
      })}
      errorPrefix="sheet"
      width="md"
    />
  );
}

function Corrections({ game, character }: TabProps): ReactElement | null {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [chosen, setChosen] = useState<string>();
  const reason = useReasonSchema();
  const offer = character.actions.find(({ name }) => name === "correct");
  if (!offer) return null;
  function choose(id: string): void {
    setAnchor(null);
    setChosen(id);
  }
  return (
    <>
      <GuardedButton
        variant="outlined"
        aria-haspopup="menu"
        startIcon={<BuildOutlined />}
        blocked={offer.blocked}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {offer.label}
      </GuardedButton>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {openCorrections(game).map(({ id, label }) => (
          <MenuItem key={id} onClick={() => choose(id)}>
            <ListItemText primary={label} />
          </MenuItem>
        ))}
      </Menu>
      {chosen && (
        <Correcting
          game={game}
          characters={[character]}
          title={`Correct: ${character.name}`}
          first={chosen}
          reason={reason}
          onClose={() => setChosen(undefined)}
        >
          {(options, toInput) => (
            <ActionDialog
              {...options}
              resource="characters"
              name="correct"
              record={character}
              subject={character.name}
              transform={toInput}
            />
          )}
        </Correcting>
      )}
    </>
  );
}

/** The server's form for `adjust`, with this game's currencies to choose from. */
function useAdjustSchema({ currencies }: TabProps["game"]): FormSchema {
  const { description, fields } = useAction("characters", "adjust");
  const currency: FormSchema = {
    ...fields.currency,
    enum: currencies.map(({ id }) => id),
    "x-labels": currencies.map(({ label }) => label),
    default: currencies[0]?.id,
  };
  return { ...description?.input, properties: { ...fields, currency } };
}

export function CharacterActions(props: TabProps): ReactElement {
  const { game, character } = props;
  return (
    <>
      <TradeButton {...props} />
      <EditText {...props} />
      <Corrections {...props} />
      <Tooltip title="Print">
        <IconButton onClick={() => window.print()}>
          <PrintOutlined fontSize="small" />
        </IconButton>
      </Tooltip>
      <ActionButtons
        resource="characters"
        record={character}
        subject={character.name}
        omit={PLACED}
        inline={0}
        options={{
          adjust: { schema: useAdjustSchema(game) },
          transfer: { references: POSSIBLE_OWNERS },
        }}
      />
    </>
  );
}
