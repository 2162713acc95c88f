import { Alert, Box, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Encounter, EncounterLogEntry } from "../../server/features/encounters/api.ts";
import { GuardedButton } from "../actions/index.ts";
import { SectionCard } from "../kit/index.ts";
import { findDiceFaults } from "./check-dice.ts";

interface Props {
  encounter: Encounter;
  entries: EncounterLogEntry[];
}

function Code({ label, text }: { label: string; text: string | null }): ReactElement {
  return (
    <Box>
      <Typography variant="caption" component="div" sx={{ color: "text.secondary" }}>
        {label}
      </Typography>
      <Box component="code" sx={{ fontSize: 13, overflowWrap: "anywhere", userSelect: "all" }}>
        {text}
      </Box>
    </Box>
  );
}

function whyUncheckable({ seed }: Encounter, entries: EncounterLogEntry[]): string | null {
  if (seed === null) return "The seed is revealed when the encounter ends.";
  if (!window.isSecureContext) return "Browsers work out SHA-256 only on a page served over HTTPS.";
  return entries.some(({ kind }) => kind === "end") ? null : "The log is still loading.";
}

export function DiceCard({ encounter, entries }: Props): ReactElement {
  const { seed, seed_hash, dice_drawn } = encounter;
  const [faults, setFaults] = useState<string[] | null>(null);
  return (
    <SectionCard
      title="Sealed dice"
      subtitle="Every die was fixed by a secret seed before the first roll."
    >
      <Box sx={{ display: "grid", gap: 1.5 }}>
        <Code label="Seal: the seed's SHA-256" text={seed_hash} />
        {seed && <Code label="Seed" text={seed} />}
        {seed && (
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            To check die #7 yourself, take the SHA-256 of <code>SEED:7:0</code>. Read its first 8
            hex digits as a number, divide by the die's sides, and add 1 to the remainder.
          </Typography>
        )}
        {faults === null && (
          <GuardedButton
            variant="outlined"
            blocked={whyUncheckable(encounter, entries)}
            onClick={async () => setFaults(await findDiceFaults(seed ?? "", encounter, entries))}
          >
            Check every die
          </GuardedButton>
        )}
        {faults && (
          <Alert severity={faults.length > 0 ? "error" : "success"}>
            {faults.join(" ") ||
              `The seed fits the seal, and all ${dice_drawn} dice follow from it.`}
          </Alert>
        )}
      </Box>
    </SectionCard>
  );
}
