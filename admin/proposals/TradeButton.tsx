import SwapHorizOutlined from "@mui/icons-material/SwapHorizOutlined";
import { Alert, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import { gameIdOf, hasTrades, type Thing } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import type { Tradables } from "../../server/features/proposals/api.ts";
import { ActionDialog, type FormInput, useAction } from "../actions/index.ts";
import type { TabProps } from "../characters/tab-props.ts";
import { Loaded, Modal, useApi } from "../kit/index.ts";
import { RecordPicker } from "../kit/RecordPicker.tsx";

interface Sides {
  from_id: string;
  to_id: string;
}

/** A thing's id goes into a field's name, so that a kept draft still means the same things. */
function fieldName({ id }: Thing): string {
  return id.replaceAll("/", ":");
}

function amountsForm(title: string, things: Thing[]): FormSchema | undefined {
  const fields = things.map((thing): [string, FormSchema] => {
    const { label, held } = thing;
    const description = held === null ? "The amount held is private" : `Has ${held}`;
    return [
      fieldName(thing),
      { type: "integer", title: label, description, minimum: 0, maximum: held ?? undefined },
    ];
  });
  return things.length > 0
    ? { type: "object", title, properties: Object.fromEntries(fields) }
    : undefined;
}

function goodsOf(things: Thing[], amounts: unknown): { thing: string; amount: number }[] {
  const typed = (amounts ?? {}) as Record<string, number | undefined>;
  return things
    .map((thing) => ({ thing: thing.id, amount: typed[fieldName(thing)] ?? 0 }))
    .filter(({ amount }) => amount > 0);
}

function TermsDialog({
  sides,
  tradables,
  onClose,
}: {
  sides: Sides;
  tradables: Tradables;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const { message } = useAction("proposals", "trade").fields;
  const parts = {
    gives: amountsForm(`How many ${tradables.from_name} gives`, tradables.gives),
    gets: amountsForm(`How many ${tradables.to_name} gives`, tradables.gets),
    message,
  };
  const properties = Object.fromEntries(Object.entries(parts).filter(([, part]) => part)) as Record<
    string,
    FormSchema
  >;
  return (
    <ActionDialog
      resource="proposals"
      name="trade"
      label="Propose"
      title="Give or trade"
      description={`Nothing changes hands until the other side accepts${tradables.review ? ", and staff approve" : ""}.`}
      fixed={sides}
      schema={{ type: "object", properties }}
      transform={(values): FormInput<"proposals", "trade"> => ({
        gives: goodsOf(tradables.gives, values.gives),
        gets: goodsOf(tradables.gets, values.gets),
        message: values.message,
      })}
      success={false}
      onDone={({ id }) => navigate(`/proposals/${id}/show`)}
      onClose={onClose}
    />
  );
}

function TradeDialog({
  sheet,
  onClose,
}: {
  sheet: CharacterRecord;
  onClose: () => void;
}): ReactElement {
  const [[otherId = ""], setOther] = useState<string[]>([]);
  const sides = sheet.played
    ? { from_id: sheet.id, to_id: otherId }
    : { from_id: otherId, to_id: sheet.id };
  const query = useApi("/tradables", sides, { enabled: otherId !== "" });
  const { data } = query;
  if (data && data.gives.length + data.gets.length > 0)
    return <TermsDialog sides={sides} tradables={data} onClose={onClose} />;
  return (
    <Modal title="Give or trade" onClose={onClose}>
      <RecordPicker
        resource="characters"
        value={otherId ? [otherId] : []}
        onChange={setOther}
        filter={{
          in_game: gameIdOf(sheet.game),
          status: "active",
          played: sheet.played ? undefined : true,
        }}
        field={{ label: sheet.played ? "With whom" : "Which of your sheets", autoFocus: true }}
      />
      {otherId && (
        <Loaded query={query}>
          {({ blocked }) => (
            <Alert severity="warning" sx={{ mt: 2 }}>
              {blocked ?? "Neither has anything that the other could take."}
            </Alert>
          )}
        </Loaded>
      )}
    </Modal>
  );
}

/** On one's own sheet it asks with whom, and on another's with which of one's own. */
export function TradeButton({ game, character }: TabProps): ReactElement | null {
  const [open, setOpen] = useState(false);
  const isOffered = useAction("proposals", "trade").description?.permitted;
  if (!isOffered || !hasTrades(game) || character.status !== "active") return null;
  return (
    <>
      <Button variant="outlined" startIcon={<SwapHorizOutlined />} onClick={() => setOpen(true)}>
        Give or trade
      </Button>
      {open && <TradeDialog sheet={character} onClose={() => setOpen(false)} />}
    </>
  );
}
