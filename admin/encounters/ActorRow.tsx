import { Box, Link, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { Encounter, Participant } from "../../server/features/encounters/api.ts";
import { ActionButtons, type ActionName, inputForm } from "../actions/index.ts";
import { NameAvatar, StatusChip } from "../kit/index.ts";
import { CONSENT, fatesForm, merged, REASON, withoutDefaults, withSides } from "./forms.ts";

interface Props {
  encounter: Encounter;
  actor: Participant;
  side?: string | null;
  /** Beside the name. */
  badge?: ReactNode;
  children?: ReactNode;
}

const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 0.75 };

function ActorMenu({ encounter, actor }: Pick<Props, "encounter" | "actor">): ReactElement {
  const fixed = { actor_id: actor.id };
  return (
    <ActionButtons
      resource="encounters"
      record={encounter}
      only={actor.actions as ActionName<"encounters">[]}
      inline={actor.actions.includes("admit") ? 1 : 0}
      size="small"
      subject={actor.name}
      options={{
        admit: { fixed },
        withdraw: { fixed },
        consent: {
          fixed,
          schema: inputForm<"encounters", "consent">({ consent: CONSENT }),
          defaultValues: { consent: actor.consents },
        },
        place: {
          fixed,
          schema: merged(withoutDefaults(withSides(encounter.manager_form, encounter)), REASON),
        },
        remove_actor: { fixed, schema: merged(fatesForm(encounter, [actor.id]), REASON) },
      }}
    />
  );
}

function Promises({ encounter, actor }: Pick<Props, "encounter" | "actor">): ReactElement {
  const isWaiting =
    (encounter.status === "draft" && !encounter.invited.includes(actor)) ||
    encounter.latecomers.includes(actor);
  return (
    <>
      {actor.acknowledged === false && isWaiting && (
        <StatusChip label="Yet to acknowledge" tone="warning" />
      )}
      {actor.acknowledged && isWaiting && <StatusChip label="Acknowledged" tone="success" />}
      {actor.consents && <StatusChip label="Harm lasts" tone="warning" />}
      {actor.agrees_to_end && <StatusChip label="Agrees to end" tone="info" />}
    </>
  );
}

export function ActorRow({ encounter, actor, side, badge, children }: Props): ReactElement {
  const isCurrent = encounter.turn_actor_ids.includes(actor.id);
  return (
    <Box
      component="li"
      aria-current={isCurrent || undefined}
      sx={{
        display: "grid",
        gap: 1.25,
        px: { xs: 2, sm: 2.5 },
        py: 1.5,
        borderTop: 1,
        borderColor: "divider",
        boxShadow: ({ palette }) => (isCurrent ? `inset 3px 0 ${palette.primary.main}` : "none"),
      }}
    >
      <Box sx={{ display: "flex", alignItems: "center", gap: 1.25 }}>
        <NameAvatar name={actor.name} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Box sx={{ ...ROW, fontWeight: 650, overflowWrap: "anywhere" }}>
            {actor.character_id ? (
              <Link
                component={RouterLink}
                to={`/characters/${actor.character_id}/show`}
                color="inherit"
                underline="hover"
              >
                {actor.name}
              </Link>
            ) : (
              actor.name
            )}
            {badge}
            <Promises encounter={encounter} actor={actor} />
          </Box>
          <Typography variant="caption" component="div" sx={{ color: "text.secondary" }}>
            {[actor.owner_name ?? "NPC", side].filter(Boolean).join(" · ")}
          </Typography>
        </Box>
        <ActorMenu encounter={encounter} actor={actor} />
      </Box>
      {children}
    </Box>
  );
}
