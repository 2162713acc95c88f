import { Box, Typography } from "@mui/material";
import { type ReactElement, type ReactNode, useState } from "react";
import { SelectInput, useListContext } from "react-admin";
import type { Scene } from "../../server/features/scenes/api.ts";
import { TONE_STYLES } from "../actions/ActionButton.tsx";
import type { ActionProps } from "../actions/ActionDialog.tsx";
import { ActionDialog, type ActionName, GuardedButton } from "../actions/index.ts";
import { TurnChip } from "../comments/TurnChip.tsx";
import { RelativeTime, StatusChip, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { DiscordLink } from "./DiscordLink.tsx";
import { ScenesHeader } from "./ScenesHeader.tsx";
import { castOf } from "./words.ts";

const CONFIRMED = { confirmed: true };
const CONFIRMERS = [
  { id: true, label: "Everyone" },
  { id: false, label: "Only some" },
];

const Col = Column<Scene>;

const VERDICTS = ["approve", "reject"] as const;
const TONES = { approve: TONE_STYLES.primary, reject: TONE_STYLES.danger };

type Decision = Omit<ActionProps<"scenes", ActionName<"scenes">>, "resource">;

interface Deciding {
  onDecide: (decision: Decision) => void;
}

/** Acts on those of the ticked scenes that allow it, and says how many that is. */
function BulkButtons({ onDecide }: Deciding): ReactNode {
  const { data = [], selectedIds, onUnselectItems } = useListContext<Scene>();
  const scenes = data.filter(({ id }) => selectedIds.includes(id));
  return VERDICTS.map((name) => {
    const offers = scenes.flatMap(({ id, actions }) =>
      actions.filter((offer) => offer.name === name).map((offer) => ({ ...offer, id })),
    );
    const [first] = offers;
    if (!first) return null;
    const ids = offers.filter(({ blocked }) => !blocked).map(({ id }) => id);
    const label = `${first.label} ${ids.length}`;
    const onDone = (): void => onUnselectItems();
    return (
      <GuardedButton
        key={name}
        {...TONES[name]}
        size="small"
        blocked={ids.length === 0 ? first.blocked : null}
        onClick={() => onDecide({ name: `${name}_many`, ids, label, onDone })}
      >
        {label}
      </GuardedButton>
    );
  });
}

function RowButtons({ scene, onDecide }: Deciding & { scene: Scene }): ReactElement {
  return (
    <Box sx={{ display: "inline-flex", flexWrap: "wrap", gap: 1 }}>
      {VERDICTS.map((name) => {
        const offer = scene.actions.find((each) => each.name === name);
        if (!offer) return null;
        return (
          <GuardedButton
            key={name}
            {...TONES[name]}
            size="small"
            blocked={offer.blocked}
            onClick={() => onDecide({ name, record: scene, subject: castOf(scene) })}
          >
            {offer.label}
          </GuardedButton>
        );
      })}
    </Box>
  );
}

function Marks({ scene }: { scene: Scene }): ReactElement {
  const suspended = scene.participants.filter(
    ({ status, owner_suspended }) => owner_suspended && status !== "dropped",
  );
  const names = new Set(suspended.map(({ owner_name }) => owner_name));
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.5, "&:not(:empty)": { mb: 0.5 } }}>
      <TurnChip turn={scene.turn} />
      {[...names].map((name) => (
        <StatusChip key={name} label={`${name} is suspended`} tone="error" />
      ))}
    </Box>
  );
}

export default function ReviewQueue(): ReactElement {
  const game = useGame();
  // Held above the rows: when someone else decides a scene first, its row goes, and the dialog must say why.
  const [decision, setDecision] = useState<Decision>();
  return (
    <>
      <ScenesHeader tab="review" />
      <ListFrame
        resource="scenes"
        sort={{ field: "created_at", order: "ASC" }}
        filter={{ game: game.id, status: "pending" }}
        storeKey="scenes.review"
        filterDefaultValues={CONFIRMED}
        filters={[
          <SelectInput
            key="confirmed"
            source="confirmed"
            label="Confirmed by"
            choices={CONFIRMERS}
            alwaysOn
          />,
        ]}
      >
        <Table
          empty={{
            title: "Nothing to review",
            hint: "A scene arrives here once all of its players have confirmed it.",
          }}
          usualFilters={CONFIRMED}
          bulkActions={<BulkButtons onDecide={setDecision} />}
        >
          <Col label="Characters" render={castOf} to={({ id }) => `/scenes/${id}/show`} />
          <Col
            label="Summary"
            render={(scene) => (
              <>
                <Marks scene={scene} />
                <Typography
                  variant="body2"
                  sx={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}
                >
                  {scene.summary}
                </Typography>
                <DiscordLink url={scene.url} />
              </>
            )}
          />
          <Col
            label="Submitted"
            source="created_at"
            render={(scene) => <RelativeTime at={scene.created_at} />}
          />
          <Col render={(scene) => <RowButtons scene={scene} onDecide={setDecision} />} />
        </Table>
      </ListFrame>
      {decision && (
        <ActionDialog resource="scenes" {...decision} onClose={() => setDecision(undefined)} />
      )}
    </>
  );
}
