import TaskAlt from "@mui/icons-material/TaskAlt";
import { Box, Button, FormControlLabel, Stack, Switch, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { groupBy } from "es-toolkit";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import type { DefaultRuling } from "../../server/features/workbench/api.ts";
import { ActionButton, useAction } from "../actions/index.ts";
import { EmptyState, Loaded, SectionCard, useApi, useGame } from "../kit/index.ts";
import { Refusal } from "../spreadsheet/index.ts";
import { WorkbenchHeader } from "./WorkbenchHeader.tsx";
import { counted, editorLink } from "./wording.ts";

const DRAFT_NAME = "Our own rulings";
const LINE = {
  display: "flex",
  alignItems: "center",
  gap: 1,
  py: 0.5,
  borderTop: 1,
  borderColor: "divider",
};

function Rulings({ rulings }: { rulings: DefaultRuling[] }): ReactElement {
  const navigate = useNavigate();
  const adoption = useAction("rules", "adopt_defaults");
  const create = useAction("rule_drafts", "create");
  const drafts = useApi("/rule_drafts").data;
  const adopt = useMutation({
    mutationFn: ({ id, adopted }: DefaultRuling) =>
      adoption.run({ defaults: [id], adopted: !adopted }, { variant: [id, adopted] }),
  });
  const change = useMutation({
    async mutationFn({ file }: DefaultRuling): Promise<void> {
      const open = drafts?.find(({ name }) => name === DRAFT_NAME);
      const { id } = open ?? (await create.run({ name: DRAFT_NAME }));
      navigate(editorLink(id, file));
    },
  });
  const sections = Object.entries(groupBy(rulings, ({ section }) => section));
  return (
    <>
      <Refusal error={adopt.error ?? change.error} />
      {sections.map(([title, own]) => (
        <SectionCard
          key={title}
          title={title}
          actions={
            !own[0]?.adopted && (
              <ActionButton
                resource="rules"
                name="adopt_defaults"
                label={own.length > 1 ? `Adopt all ${own.length}` : "Adopt it"}
                schema={{ type: "object" }}
                fixed={{ defaults: own.map(({ id }) => id) }}
                button={{ size: "small" }}
              />
            )
          }
        >
          {own.map((ruling) => (
            <Box key={ruling.id} sx={LINE}>
              <Typography variant="body2" sx={{ flex: 1, minWidth: 0, overflowWrap: "anywhere" }}>
                <strong>{ruling.subject}:</strong> {ruling.field} {ruling.value}
              </Typography>
              <Button
                size="small"
                disabled={change.isPending}
                onClick={() => change.mutate(ruling)}
              >
                Change
              </Button>
              {adoption.description?.permitted && (
                <Button
                  size="small"
                  disabled={adopt.isPending}
                  onClick={() => adopt.mutate(ruling)}
                >
                  {ruling.adopted ? "Take back" : "Adopt"}
                </Button>
              )}
            </Box>
          ))}
        </SectionCard>
      ))}
    </>
  );
}

export default function DefaultsPage(): ReactElement {
  const game = useGame();
  const [showsAdopted, setShowsAdopted] = useState(false);
  return (
    <>
      <WorkbenchHeader />
      <Loaded query={useApi("/rules/defaults")}>
        {(all) => {
          const own = all.filter((ruling) => [game.id, null].includes(ruling.game));
          const shown = own.filter(({ adopted }) => adopted === showsAdopted);
          const left = own.filter(({ adopted }) => !adopted).length;
          return (
            <Stack spacing={2} sx={{ maxWidth: 900 }}>
              <Typography>
                Where {game.label} is silent, Rulewarden chose a value. Adopt or change one, and the
                rulebook calls it your community’s own ruling. {counted(left, "default")} left.
              </Typography>
              <FormControlLabel
                label="Show those that are adopted"
                control={
                  <Switch checked={showsAdopted} onChange={(_, on) => setShowsAdopted(on)} />
                }
              />
              {shown.length === 0 && (
                <EmptyState
                  icon={TaskAlt}
                  title="There are none"
                  hint="Every value here is your own ruling."
                />
              )}
              <Rulings rulings={shown} />
            </Stack>
          );
        }}
      </Loaded>
    </>
  );
}
