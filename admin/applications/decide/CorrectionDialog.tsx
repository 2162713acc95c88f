import { List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import { type ReactElement, useState } from "react";
import { ActionDialog, type FormInput } from "../../actions/index.ts";
import { Modal, useGame } from "../../kit/index.ts";
import { operationRules, ruleForm } from "../../rule-form/index.ts";
import { useCharacter } from "../kinds.ts";
import { type DecisionProps, RULING } from "./ApproveDialog.tsx";

/** Approves a ruling together with the correction that carries it out. */
export function CorrectionDialog({ application, onClose, onDone }: DecisionProps): ReactElement {
  const game = useGame(application.game);
  const character = useCharacter(application.character_id).data;
  const [id, choose] = useState<string>();

  if (!id || !character) {
    return (
      <Modal title="Which correction carries out the ruling?" onClose={onClose}>
        <List disablePadding>
          {game.corrections
            .filter(({ retired }) => !retired)
            .map((correction, index) => (
              <ListItem key={correction.id} disablePadding>
                <ListItemButton autoFocus={index === 0} onClick={() => choose(correction.id)}>
                  <ListItemText primary={correction.label} secondary={correction.description} />
                </ListItemButton>
              </ListItem>
            ))}
        </List>
      </Modal>
    );
  }
  const rules = operationRules(game, { kind: "corrections", id, character, asker: "staff" });
  return (
    <ActionDialog
      resource="applications"
      name="approve"
      record={application}
      subject={application.title}
      description={game.corrections.find((correction) => correction.id === id)?.label}
      {...ruleForm(rules, { after: { properties: { reason: RULING }, required: ["reason"] } })}
      fixed={{ revision: application.revision }}
      variant={id}
      transform={({ reason, ...input }): FormInput<"applications", "approve"> => ({
        notes: reason,
        correction: { id, input },
      })}
      errorPrefix="correction.input"
      success={`Approved: ${application.title}`}
      onClose={onClose}
      onDone={onDone}
    />
  );
}
