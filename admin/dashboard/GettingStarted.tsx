import CheckCircle from "@mui/icons-material/CheckCircle";
import { Avatar, Box, Button, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useStore } from "react-admin";
import { Link } from "react-router-dom";
import type { Records } from "../../server/api.ts";
import { SectionCard, useApi } from "../kit/index.ts";

interface Step {
  title: string;
  hint: string;
  to: string;
  button: string;
  done?: boolean;
}

/** Never three across, which would leave the fourth step alone on its row. */
const COLUMNS = { sm: "repeat(2, 1fr)", lg: "repeat(4, 1fr)" };

const MARK = { width: 26, height: 26, fontSize: 14, fontWeight: 700 };

function StepView({ step, number }: { step: Step; number: number }): ReactElement {
  return (
    <Box sx={{ display: "flex", gap: 1.5, height: "100%" }}>
      {step.done ? (
        <CheckCircle titleAccess="Done" color="success" sx={MARK} />
      ) : (
        <Avatar sx={{ ...MARK, bgcolor: "primary.main", color: "primary.contrastText" }}>
          {number}
        </Avatar>
      )}
      <Box sx={{ display: "flex", flexDirection: "column", alignItems: "start", gap: 0.5 }}>
        <Typography variant="subtitle2" component="h3">
          {step.title}
        </Typography>
        <Typography variant="body2" sx={{ flex: 1, mb: 0.5, color: "text.secondary" }}>
          {step.hint}
        </Typography>
        <Button component={Link} to={step.to} variant="outlined" size="small">
          {step.button}
        </Button>
      </Box>
    </Box>
  );
}

/** Undefined until the answer arrives. */
function useHasAny(resource: keyof Records): boolean | undefined {
  const { data } = useApi(`/${resource}`, { range: [0, 0] });
  return data && data.length > 0;
}

/** A new Owner's first steps, until the community has both an invitation and a character. */
export function GettingStarted(): ReactElement | null {
  const [hidden, setHidden] = useStore("getting_started.hidden", false);
  const hasInvited = useHasAny("invitations");
  const hasCharacters = useHasAny("characters");
  if (hidden || (hasInvited !== false && hasCharacters !== false)) return null;

  const steps: Step[] = [
    {
      title: "Check the rules",
      hint: "Players are held to the rulebook. Change any of it in the workbench.",
      to: "/rulebook",
      button: "Read the rulebook",
    },
    {
      title: "Invite your people",
      hint: "One link serves all of your players. Each member of staff gets their own.",
      to: "/users/invitations",
      button: "Go to invitations",
      done: hasInvited,
    },
    {
      title: "Bring characters in",
      hint: "Players apply for new ones. Existing ones come from your spreadsheet.",
      to: "/imports",
      button: "Import a file",
      done: hasCharacters,
    },
    {
      title: "Connect Discord",
      hint: "Optional: posts in your channels, sign-in and slash commands.",
      to: "/settings",
      button: "Open the settings",
    },
  ];
  const hide = (
    <Button size="small" color="inherit" onClick={() => setHidden(true)}>
      Hide
    </Button>
  );
  return (
    <SectionCard title="Getting started" actions={hide}>
      <Box sx={{ display: "grid", gap: 2, gridTemplateColumns: COLUMNS }}>
        {steps.map((step, index) => (
          <StepView key={step.title} step={step} number={index + 1} />
        ))}
      </Box>
    </SectionCard>
  );
}
