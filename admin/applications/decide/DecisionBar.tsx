import { Button, type ButtonProps, Card, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useCanAccess, useNotify } from "react-admin";
import type { Application } from "../../../server/features/applications/api.ts";
import { ActionDialog, type ActionName, useAction } from "../../actions/index.ts";
import { CommentDialog } from "../../comments/CommentDialog.tsx";
import { messageOf, needs, useSession } from "../../kit/index.ts";
import { useGameOf } from "../kinds.ts";
import { ApproveDialog, type DecisionProps } from "./ApproveDialog.tsx";
import { CorrectionDialog } from "./CorrectionDialog.tsx";
import { Key, useSendShortcut, useShortcuts } from "./shortcuts.tsx";

interface Choice extends Pick<ButtonProps, "variant" | "color"> {
  key: string;
  /** `ask` is no action of the application's, but a comment on it. */
  action: ActionName<"applications"> | "ask";
  label: string;
  corrects?: true;
  /** What is said once it is done. Such a choice ends the review. */
  verdict?: string;
}

const CHOICES: Choice[] = [
  { key: "a", action: "approve", label: "Approve", variant: "contained", verdict: "Approved" },
  {
    key: "c",
    action: "approve",
    label: "Approve and correct",
    variant: "outlined",
    verdict: "Approved",
    corrects: true,
  },
  {
    key: "r",
    action: "request_changes",
    label: "Request changes",
    variant: "outlined",
    verdict: "Returned",
  },
  {
    key: "d",
    action: "deny",
    label: "Deny",
    variant: "outlined",
    color: "error",
    verdict: "Denied",
  },
  {
    key: "u",
    action: "undo_approval",
    label: "Undo the approval",
    variant: "outlined",
    color: "error",
    verdict: "Undone",
  },
  { key: "q", action: "ask", label: "Ask" },
  { key: "t", action: "take", label: "Take" },
  { key: "t", action: "release", label: "Release" },
  { key: "n", action: "add_note", label: "Staff note" },
];

function ChoiceDialog({
  choice,
  isRuling,
  ...props
}: DecisionProps & { choice: Choice; isRuling: boolean }): ReactElement {
  const { staffView } = useSession();
  useSendShortcut();
  if (choice.action === "ask") {
    const about = { resource: "applications", id: props.application.id } as const;
    return <CommentDialog about={about} isUndecided onClose={props.onClose} />;
  }
  if (choice.corrects) return <CorrectionDialog {...props} />;
  if (choice.action === "approve") return <ApproveDialog {...props} isRuling={isRuling} />;
  const { title, revision } = props.application;
  const noted = staffView ? "Noted." : "Noted. Switch the staff view on to read staff notes.";
  return (
    <ActionDialog
      resource="applications"
      name={choice.action}
      record={props.application}
      subject={title}
      fixed={["request_changes", "deny"].includes(choice.action) ? { revision } : {}}
      success={choice.verdict ? `${choice.verdict}: ${title}` : noted}
      onClose={props.onClose}
      onDone={props.onDone}
    />
  );
}

interface Props {
  application: Application;
  onDecided?: () => void;
}

/** What staff can do to an application, each with its key. Until it is decided, the bar stays in sight. */
export function DecisionBar({ application, onDecided }: Props): ReactElement {
  // A dialog keeps the revision that was on screen, even if a newer one arrives behind it.
  const [open, setOpen] = useState<{ choice: Choice; read: Application }>();
  const take = useAction("applications", "take", { record: application });
  const release = useAction("applications", "release", { record: application });
  const game = useGameOf(application);
  const { canAccess: mayCorrectCharacters } = useCanAccess(needs("characters.correct"));
  const notify = useNotify();

  const { source, kind, status, actions } = application;
  const isRuling =
    source === "applications" && Boolean(game?.applications.find(({ id }) => id === kind)?.ruling);
  const mayCorrect = isRuling && mayCorrectCharacters && Boolean(game?.corrections.length);
  const possible = actions.filter(({ blocked }) => !blocked).map(({ name }) => name);
  if (possible.includes("approve")) possible.push("ask");
  const choices = CHOICES.filter(
    ({ action, corrects }) => possible.includes(action) && (!corrects || mayCorrect),
  );
  const whyNot = status === "pending" && actions.find(({ name }) => name === "approve")?.blocked;

  function choose(choice: Choice): void {
    if (choice.action !== "take" && choice.action !== "release") {
      setOpen({ choice, read: application });
      return;
    }
    const { run } = { take, release }[choice.action];
    run({}).catch((error) => notify(messageOf(error), { type: "error" }));
  }
  useShortcuts(Object.fromEntries(choices.map((choice) => [choice.key, () => choose(choice)])));

  return (
    <>
      {choices.length > 0 && (
        <Card
          className="no-print"
          role="group"
          aria-label="Decision"
          sx={{
            position: status === "pending" ? "sticky" : "static",
            bottom: 8,
            zIndex: 2,
            mt: 2,
            p: 1,
            display: "flex",
            flexWrap: "wrap",
            alignItems: "center",
            gap: 1,
            boxShadow: 6,
          }}
        >
          {choices.map((choice) => (
            <Button
              key={choice.label}
              size="small"
              variant={choice.variant}
              color={choice.color}
              aria-keyshortcuts={choice.key}
              onClick={() => choose(choice)}
            >
              {choice.label}
              <span aria-hidden>
                <Key>{choice.key.toUpperCase()}</Key>
              </span>
            </Button>
          ))}
          {whyNot && <Typography variant="body2">{whyNot}</Typography>}
        </Card>
      )}
      {open && (
        <ChoiceDialog
          choice={open.choice}
          application={open.read}
          isRuling={isRuling}
          // A late answer must not close a dialog that was opened since.
          onClose={() => setOpen((now) => (now === open ? undefined : now))}
          onDone={() => open.choice.verdict && onDecided?.()}
        />
      )}
    </>
  );
}
