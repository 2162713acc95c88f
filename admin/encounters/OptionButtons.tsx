import { Box, Button } from "@mui/material";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Option } from "../../server/engine/encounters/index.ts";
import type { Encounter, EncounterActor } from "../../server/features/encounters/api.ts";
import { ActionDialog, GuardedButton, useAction } from "../actions/index.ts";
import { SchemaFields } from "../schema-form/index.ts";
import { merged, REASON } from "./forms.ts";
import { OptionOdds } from "./OptionOdds.tsx";
import { usePress } from "./use-press.ts";

interface Props {
  encounter: Encounter;
  /** Absent for a manager's tools. */
  actor?: EncounterActor;
  options: Option[];
  /** Further buttons. */
  children?: ReactNode;
}

const BUTTON_GRID = {
  display: "grid",
  gap: 1,
  gridTemplateColumns: "repeat(auto-fill, minmax(min(140px, 100%), 1fr))",
  "& > button": { minHeight: 48, lineHeight: 1.25, whiteSpace: "normal" },
};

/** The field of a form that asks for one choice and nothing else. */
function onlyChoice({
  form,
  needs_reason,
}: Option): { name: string; ids: string[]; labels: string[] } | undefined {
  const [[name, field] = [], other] = Object.entries(form.properties ?? {});
  if (!name || !field?.enum || other || needs_reason) return undefined;
  return { name, ids: field.enum, labels: field["x-labels"] ?? field.enum };
}

/** A prompt with one question is answered with one press. */
function Answers({
  encounter,
  actor,
  option,
}: Pick<Props, "encounter" | "actor"> & { option: Option }): ReactNode {
  const { run } = useAction("encounters", "act", {
    record: encounter,
    variant: [actor?.id, option.action],
  });
  const { busy, press } = usePress();
  const question = onlyChoice(option);
  return question?.ids.map((id, position) => (
    <Button
      key={id}
      variant="contained"
      disabled={busy}
      onClick={() =>
        press(run({ actor_id: actor?.id, action: option.action, [question.name]: id }))
      }
    >
      {question.labels[position]}
    </Button>
  ));
}

export function OptionButtons({ encounter, actor, options, children }: Props): ReactElement {
  const [openAction, setOpenAction] = useState<string | null>(null);
  const open = options.find(({ action }) => action === openAction);
  return (
    <Box sx={BUTTON_GRID}>
      {options.map((option) =>
        option.prominence === "prompt" && onlyChoice(option) ? (
          <Answers key={option.action} encounter={encounter} actor={actor} option={option} />
        ) : (
          <GuardedButton
            key={option.action}
            variant={option.prominence === "prompt" ? "contained" : "outlined"}
            blocked={option.blocked}
            onClick={() => setOpenAction(option.action)}
          >
            <span>
              {option.label}
              {option.cost && (
                <Box
                  component="small"
                  sx={{ display: "block", fontWeight: 400, color: "text.secondary" }}
                >
                  {option.cost}
                </Box>
              )}
            </span>
          </GuardedButton>
        ),
      )}
      {children}
      {open && (
        <ActionDialog
          resource="encounters"
          name="act"
          record={encounter}
          label={open.label}
          subject={actor?.name}
          description={open.description}
          schema={merged(open.form, open.needs_reason && REASON)}
          fixed={{ action: open.action, ...(actor && { actor_id: actor.id }) }}
          body={
            actor && open.has_odds ? (
              <>
                <SchemaFields />
                <OptionOdds encounter={encounter} actorId={actor.id} option={open} />
              </>
            ) : undefined
          }
          success={false}
          onClose={() => setOpenAction(null)}
        />
      )}
    </Box>
  );
}
