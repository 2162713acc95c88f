import type { ReactElement } from "react";
import { ActionDialog, type FormInput } from "../../actions/index.ts";
import { Correcting } from "../../corrections/Correcting.tsx";
import { Loaded, useGame } from "../../kit/index.ts";
import { useCharacter } from "../kinds.ts";
import { type DecisionProps, RULING } from "./ApproveDialog.tsx";

/** Approves a ruling together with the corrections that carry it out. */
export function CorrectionDialog({ application, onClose, onDone }: DecisionProps): ReactElement {
  const game = useGame(application.game);
  return (
    <Loaded query={useCharacter(application.character_id)}>
      {(character) => (
        <Correcting
          game={game}
          characters={[character]}
          title="Which correction carries out the ruling?"
          reason={{ type: "object", properties: { reason: RULING }, required: ["reason"] }}
          onClose={onClose}
          onDone={onDone}
        >
          {(options, toInput) => (
            <ActionDialog
              {...options}
              resource="applications"
              name="approve"
              record={application}
              label="Approve"
              subject={application.title}
              description={options.label}
              fixed={{ revision: application.revision }}
              transform={(values): FormInput<"applications", "approve"> => {
                const { corrections, reason } = toInput(values);
                return { corrections, notes: reason };
              }}
              success={`Approved: ${application.title}`}
            />
          )}
        </Correcting>
      )}
    </Loaded>
  );
}
