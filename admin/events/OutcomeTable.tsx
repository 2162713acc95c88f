import { styled, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { EventRecord, OutcomeRecord } from "../../server/features/events/api.ts";
import { SectionCard, useGame } from "../kit/index.ts";
import { OutcomeChip } from "./chips.tsx";
import { Headings } from "./grid/Headings.tsx";
import { gridStyle } from "./grid/style.ts";

const Table = styled("table")(({ theme }) => gridStyle(theme));

interface Props {
  event: EventRecord;
  outcomes: OutcomeRecord[];
}

/** Every row, for staff who read an event but do not run it. Columns that are all empty are left out. */
export function OutcomeTable({ event, outcomes }: Props): ReactElement | null {
  const game = useGame(event.game);
  // Beside a list of sign-ups, "nobody is listed" would read as a contradiction.
  if (outcomes.length === 0 && event.stage !== "unannounced") return null;
  const columns = [
    ...game.currencies.map(({ id, label }) => ({ id, label, kind: "currency" })),
    ...game.outcomes.map(({ id, label }) => ({ id, label, kind: "effect" })),
  ].filter(({ id }) => outcomes.some(({ cells }) => cells?.[id]));
  return (
    <SectionCard flush sx={{ overflow: "clip" }} title={`Participants (${event.participants})`}>
      {outcomes.length === 0 ? (
        <Typography sx={{ px: 2.5, pb: 2 }}>Nobody is listed yet.</Typography>
      ) : (
        <Table aria-label="Outcomes">
          <Headings columns={columns} />
          <tbody>
            {outcomes.map((outcome) => (
              <tr key={outcome.id} className={outcome.status}>
                <th scope="row">
                  <Link to={`/characters/${outcome.character_id}/show`}>
                    {outcome.character_name}
                  </Link>
                  <small>{outcome.owner_name}</small>
                </th>
                {columns.map(({ id, label }) => (
                  <td
                    key={id}
                    data-label={label}
                    className={outcome.cells?.[id] ? undefined : "empty"}
                  >
                    <span className="text">{outcome.cells?.[id]}</span>
                  </td>
                ))}
                <td className="state">
                  <div>
                    <OutcomeChip {...outcome} />
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </SectionCard>
  );
}
