import ReceiptLongOutlined from "@mui/icons-material/ReceiptLongOutlined";
import { Box, Link as MuiLink } from "@mui/material";
import { type ReactElement, useState } from "react";
import { SelectInput } from "react-admin";
import { Link } from "react-router-dom";
import { groupsOf } from "../../server/engine/groups.ts";
import type { Game } from "../../server/engine/index.ts";
import type { LedgerEntry } from "../../server/features/ledger/api.ts";
import { RelativeTime, StatusChip } from "../kit/index.ts";
import { Column, DayFilter, ListFrame, RecordFilter, Table } from "../lists/index.ts";
import { characterLink } from "../sheet/links.ts";
import { ChangeDialog } from "./ChangeView.tsx";
import { ReverseButton } from "./ReverseButton.tsx";

const Col = Column<LedgerEntry>;

function Amount({ entry }: { entry: LedgerEntry }): ReactElement {
  const { amount, currency_label, reversed_by_id } = entry;
  const standing = amount > 0 ? "success.main" : "text.primary";
  const color = reversed_by_id ? "text.secondary" : standing;
  return (
    <Box component="span" sx={{ fontWeight: 650, whiteSpace: "nowrap", color }}>
      {amount.toLocaleString("en", { signDisplay: "always" })} {currency_label}
    </Box>
  );
}

function Standing({ entry }: { entry: LedgerEntry }): ReactElement {
  if (entry.reverses_id) return <StatusChip label={`Reverses #${entry.reverses_id}`} tone="info" />;
  if (entry.reversed_by_id)
    return <StatusChip label={`Reversed by #${entry.reversed_by_id}`} tone="warning" />;
  return <ReverseButton resource="ledger" record={entry} changeId={entry.change_id} />;
}

function filtersOf(rules: Game): ReactElement[] {
  const game = rules.id;
  const all = [rules, ...groupsOf(rules)].flatMap((kind) => kind.currencies);
  const currencies = all.filter((one, place) => all.findIndex(({ id }) => id === one.id) === place);
  return [
    <RecordFilter
      key="character_id"
      source="character_id"
      label="Character"
      reference="characters"
      filter={{ in_game: game }}
      alwaysOn
    />,
    <RecordFilter
      key="event_id"
      source="event_id"
      label="Event"
      reference="events"
      filter={{ game }}
      alwaysOn
    />,
    <SelectInput key="currency" source="currency" label="Currency" choices={currencies} />,
    <DayFilter key="from" source="from" label="From" edge="start" />,
    <DayFilter key="to" source="to" label="To" edge="end" />,
  ];
}

/** A game's ledger, or one character's. An entry opens into the whole change that made it. */
export function LedgerEntries({
  game,
  characterId,
}: {
  game: Game;
  characterId?: string;
}): ReactElement {
  const [open, setOpen] = useState<LedgerEntry>();
  return (
    <>
      <ListFrame
        resource="ledger"
        sort={{ field: "id", order: "DESC" }}
        filter={characterId ? { character_id: characterId } : { game: game.id }}
        embedded={characterId !== undefined}
        filters={characterId ? [] : filtersOf(game)}
      >
        <Table
          empty={{
            icon: ReceiptLongOutlined,
            title: "Nothing earned or spent yet",
            hint: "Payouts, scene claims, purchases and corrections will each be listed here.",
          }}
        >
          <Col
            label="Entry"
            render={({ id, summary, kind_label, reason }) => (
              <span>
                {summary}
                <Box
                  component="span"
                  sx={{ display: "block", typography: "caption", color: "text.secondary" }}
                >
                  {[`#${id}`, kind_label, reason].filter(Boolean).join(" · ")}
                </Box>
              </span>
            )}
            onOpen={setOpen}
          />
          {!characterId && (
            <Col
              label="Character"
              render={({ character_id: id, character_name }) => (
                <MuiLink
                  component={Link}
                  to={characterLink({ id }, "ledger")}
                  onClick={(event) => event.stopPropagation()}
                  sx={{ display: "inline-block", minWidth: { md: 130 } }}
                >
                  {character_name}
                </MuiLink>
              )}
            />
          )}
          <Col
            label="Amount"
            source="amount"
            align="right"
            phone="badge"
            render={(entry) => <Amount entry={entry} />}
          />
          <Col label="By" phone="hidden" render={({ actor_name }) => actor_name} />
          <Col
            label="When"
            source="id"
            render={({ created_at }) => <RelativeTime at={created_at} />}
          />
          <Col render={(entry) => <Standing entry={entry} />} />
        </Table>
      </ListFrame>
      {open && (
        <ChangeDialog
          title={`${open.character_name}: entry #${open.id}`}
          changeId={open.change_id}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
