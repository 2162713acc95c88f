import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Balances, FigureResult, Game, Inspection } from "../../server/engine/index.ts";

type Figure = Pick<FigureResult, "label" | "text" | "terms">;
type Report = Pick<Inspection, "checks" | "figures" | "cost"> & { opening?: Balances };

/** "4 DP and 1 Strife", for the amounts above 0. */
function inWords(game: Game, amounts: Balances, sign = 1): string {
  return game.currencies
    .filter(({ id }) => (amounts[id] ?? 0) * sign > 0)
    .map(({ id, label }) => `${(amounts[id] ?? 0) * sign} ${label}`)
    .join(" and ");
}

/** Every figure that is known so far, ending with what is paid or received. */
export function figuresOf(game: Game, { checks, figures, cost, opening }: Report): Figure[] {
  const amounts = [
    { label: "Price", text: inWords(game, cost ?? {}), terms: [] },
    { label: "Refund", text: inWords(game, cost ?? {}, -1), terms: [] },
    { label: "Starts with", text: inWords(game, opening ?? {}), terms: [] },
  ];
  const ofChecks = checks.flatMap(({ result }) => result?.figures ?? []);
  return [...ofChecks, ...figures, ...amounts].filter(({ text }) => text !== "");
}

function Line({ label, text, part }: { label: string; text: string; part?: true }): ReactElement {
  const variant = part ? "body2" : "subtitle2";
  return (
    <Box
      sx={{
        display: "flex",
        justifyContent: "space-between",
        gap: 2,
        ...(part && { pl: 1.5, color: "text.secondary" }),
      }}
    >
      <Typography component="dt" variant={variant}>
        {label}
      </Typography>
      <Typography component="dd" variant={variant} sx={{ textAlign: "right" }}>
        {text}
      </Typography>
    </Box>
  );
}

/** Each figure, with the terms that add up to it. */
export function Workings({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <Box component="dl" sx={{ m: 0, display: "grid", gap: 0.5 }}>
      {figures.flatMap(({ label, text, terms }, index) => [
        // biome-ignore lint/suspicious/noArrayIndexKey: two checks may share a label.
        <Line key={index} label={label} text={text} />,
        ...terms.map(({ id, label, value }) => (
          <Line
            // biome-ignore lint/suspicious/noArrayIndexKey: and a term.
            key={`${index}.${id}`}
            part
            label={label}
            text={value.toLocaleString("en", { signDisplay: "always" })}
          />
        )),
      ])}
    </Box>
  );
}
