import { Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { CharacterOffers } from "../../server/features/characters/api.ts";
import { ActionButtons, GuardedButton } from "../actions/index.ts";
import { CardGrid, Loaded, SectionCard, useApi } from "../kit/index.ts";
import { ChangeDialog } from "../ledger/ChangeView.tsx";
import { MoveDialog, type MoveProps } from "./MoveDialog.tsx";
import { OfferRow } from "./OfferRow.tsx";
import { Timeline } from "./Timeline.tsx";
import type { TabProps } from "./tab-props.ts";

function MoveRow({ onRolled, ...props }: MoveProps): ReactElement | null {
  const { character, move, offers, saved } = props;
  const [open, setOpen] = useState(false);
  const own = offers.moves.filter(({ id }) => id === move.id);
  const offer = own.find(({ blocked }) => blocked === null) ?? own[0];
  if (!offer) return null;
  const verb = offer.rolls ? "Roll" : "Do it";
  const label = saved?.name ?? move.label;
  return (
    <OfferRow
      label={label}
      detail={saved ? move.label : move.description}
      blocked={open || saved ? null : offer.blocked}
    >
      {character.actions.some(({ name }) => name === "move") && (
        <GuardedButton
          size="small"
          variant={offer.rolls ? "contained" : "outlined"}
          aria-label={`${verb}: ${label}`}
          blocked={open ? null : offer.blocked}
          onClick={() => setOpen(true)}
        >
          {verb}
        </GuardedButton>
      )}
      {saved && (
        <ActionButtons resource="saved_rolls" record={saved} subject={saved.name} inline={0} />
      )}
      {open && (
        <MoveDialog
          {...props}
          verb={verb}
          rolls={offer.rolls}
          onRolled={onRolled}
          onClose={() => setOpen(false)}
        />
      )}
    </OfferRow>
  );
}

function SavedRolls(props: Omit<MoveProps, "move">): ReactElement | null {
  const filter = { character_id: props.character.id };
  const all = useApi("/saved_rolls", { filter }).data ?? [];
  if (all.length === 0) return null;
  return (
    <SectionCard title="Saved rolls" flush>
      {all.map((saved) => {
        const move = props.game.moves.find(({ id, retired }) => id === saved.move && !retired);
        if (move) return <MoveRow key={saved.id} {...props} move={move} saved={saved} />;
        return (
          <OfferRow
            key={saved.id}
            label={saved.name}
            detail="The rules no longer have its move."
            blocked={null}
          >
            <ActionButtons resource="saved_rolls" record={saved} subject={saved.name} inline={0} />
          </OfferRow>
        );
      })}
    </SectionCard>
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
            <SavedRolls {...props} offers={offers} onRolled={setRolled} />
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
