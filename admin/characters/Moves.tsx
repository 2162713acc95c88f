import { Box, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Declaration } from "../../server/engine/index.ts";
import type { CharacterOffers } from "../../server/features/characters/api.ts";
import { ActionDialog } from "../actions/index.ts";
import { CardGrid, Loaded, SectionCard, useApi } from "../kit/index.ts";
import { ChangeDialog } from "../ledger/ChangeView.tsx";
import { operationRules, ruleForm } from "../rule-form/index.ts";
import { Odds } from "./Odds.tsx";
import { OfferRow } from "./OfferRow.tsx";
import { Timeline } from "./Timeline.tsx";
import type { TabProps } from "./tab-props.ts";

interface MoveProps extends TabProps {
  move: Declaration<"moves">;
  offers: CharacterOffers;
  onRolled: (changeId: number) => void;
}

function MoveRow({ game, character, move, offers, onRolled }: MoveProps): ReactElement | null {
  const [open, setOpen] = useState(false);
  const own = offers.moves.filter(({ id }) => id === move.id);
  const offer = own.find(({ blocked }) => blocked === null) ?? own[0];
  if (!offer) return null;
  const asker = offers.as_staff ? "staff" : "player";
  const rules = operationRules(game, { kind: "moves", id: move.id, character, asker });
  const form = ruleForm(rules);
  const verb = offer.rolls ? "Roll" : "Do it";
  return (
    <OfferRow label={move.label} detail={move.description} blocked={open ? null : offer.blocked}>
      {character.actions.some(({ name }) => name === "move") && (
        <Button
          size="small"
          variant={offer.rolls ? "contained" : "outlined"}
          aria-label={`${verb}: ${move.label}`}
          onClick={() => setOpen(true)}
        >
          {verb}
        </Button>
      )}
      {open && (
        <ActionDialog
          resource="characters"
          name="move"
          record={character}
          title={move.label}
          label={verb}
          description={move.description ?? ""}
          fixed={{ move: move.id }}
          success={offer.rolls ? false : `${move.label}: done.`}
          {...form}
          body={
            <>
              {form.body}
              <Odds rules={rules} move={move.id} />
            </>
          }
          onDone={({ change_id, roll_id }) => roll_id && onRolled(change_id)}
          onClose={() => setOpen(false)}
        />
      )}
    </OfferRow>
  );
}

/** What can be done from the sheet, beside what has been. */
export function Moves(props: TabProps): ReactElement {
  const { game, character } = props;
  const [rolled, setRolled] = useState<number>();
  function card(
    title: string,
    by: "owner" | "staff",
    offers: CharacterOffers,
  ): ReactElement | false {
    const moves = game.moves.filter((move) => (move.by ?? "owner") === by);
    return (
      moves.some((move) => offers.moves.some(({ id }) => id === move.id)) && (
        <SectionCard title={title} flush>
          {moves.map((move) => (
            <MoveRow key={move.id} {...props} move={move} offers={offers} onRolled={setRolled} />
          ))}
        </SectionCard>
      )
    );
  }
  return (
    <CardGrid>
      <Loaded query={useApi("/characters/{id}/offers", { id: character.id })}>
        {(offers) => (
          <Box sx={{ display: "grid", gap: 2 }}>
            {card("Moves", "owner", offers)}
            {card("For staff", "staff", offers)}
          </Box>
        )}
      </Loaded>
      <Timeline {...props} kind="move" />
      {rolled !== undefined && (
        <ChangeDialog title="The roll" changeId={rolled} onClose={() => setRolled(undefined)} />
      )}
    </CardGrid>
  );
}
