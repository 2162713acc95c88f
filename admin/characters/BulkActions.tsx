import { Alert, Button } from "@mui/material";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { chunk } from "es-toolkit";
import { type ReactElement, useState } from "react";
import { type Declaration, formSchema, type Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { ActionDialog, useAction } from "../actions/index.ts";
import { Correcting } from "../corrections/Correcting.tsx";
import { openCorrections } from "../corrections/steps.ts";
import { get, Loaded, Modal } from "../kit/index.ts";
import { useReasonSchema } from "./reason.ts";

/** More would not fit in an address. */
const IDS_PER_REQUEST = 100;

interface Props {
  game: Game;
  ids: string[];
  onDone: () => void;
}

interface DialogProps extends Omit<Props, "ids"> {
  characters: CharacterRecord[];
  onClose: () => void;
}

/** A button: a move, one correction, or with neither the list of all corrections. */
interface Choice {
  label: string;
  move?: Declaration<"moves">;
  correction?: string;
}

function useSelection(ids: string[]): UseQueryResult<CharacterRecord[]> {
  async function load(): Promise<CharacterRecord[]> {
    const pages = chunk(ids, IDS_PER_REQUEST).map((id) =>
      get("/characters", { filter: { id }, sort: ["name", "ASC"], range: [0, id.length - 1] }),
    );
    return (await Promise.all(pages)).flat();
  }
  return useQuery({ queryKey: ["selection", ids], queryFn: load, gcTime: 0 });
}

function countOf({ length }: CharacterRecord[]): string {
  return length === 1 ? "1 character" : `${length} characters`;
}

function MoveMany(props: DialogProps & { move: Declaration<"moves"> }): ReactElement {
  const { game, move, onClose, onDone } = props;
  // The move may end some of them, which must not change a request that is sent again.
  const [characters] = useState(props.characters);
  const active = characters.filter(({ status }) => status === "active");
  const ended = characters.filter(({ status }) => status !== "active");
  const notice = ended.length > 0 && (
    <Alert severity="info" role="status" sx={{ mb: 2.5 }}>
      Left out, since they make no more moves:{" "}
      {ended.map(({ name, status }) => `${name} (${status})`).join(", ")}.
    </Alert>
  );
  if (active.length === 0) {
    return (
      <Modal title={move.label} description="Nobody in the selection is active." onClose={onClose}>
        {notice}
      </Modal>
    );
  }
  return (
    <ActionDialog
      resource="characters"
      name="move_many"
      ids={active.map(({ id }) => id)}
      label={move.label}
      description={move.description}
      subject={countOf(active)}
      notice={notice}
      fixed={{ move: move.id }}
      schema={formSchema(game, move.input, { mode: "form" })}
      onClose={onClose}
      onDone={onDone}
    />
  );
}

function CorrectMany(props: DialogProps & { first: string | undefined }): ReactElement {
  const subject = countOf(props.characters);
  return (
    <Correcting {...props} title={`Correct: ${subject}`} reason={useReasonSchema()}>
      {(options, toInput) => (
        <ActionDialog
          {...options}
          resource="characters"
          name="correct_many"
          ids={props.characters.map(({ id }) => id)}
          subject={subject}
          transform={toInput}
        />
      )}
    </Correcting>
  );
}

function BulkDialog({
  ids,
  choice: { label, move, correction },
  ...props
}: Props & { choice: Choice; onClose: () => void }): ReactElement {
  const query = useSelection(ids);
  const characters = query.data;
  if (!characters) {
    return (
      <Modal title={label} onClose={props.onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </Modal>
    );
  }
  if (move) return <MoveMany {...props} characters={characters} move={move} />;
  return <CorrectMany {...props} characters={characters} first={correction} />;
}

/** The game's moves that work on many characters at once, and its corrections. */
export function BulkActions(props: Props): ReactElement {
  const { game } = props;
  const [open, setOpen] = useState<Choice>();
  const mayMove = useAction("characters", "move_many").description?.permitted;
  const mayCorrect = useAction("characters", "correct_many").description?.permitted;
  const moves = mayMove ? game.moves.filter(({ bulk, retired }) => bulk && !retired) : [];
  const corrections = mayCorrect ? openCorrections(game) : [];
  const choices: Choice[] = [
    ...moves.map((move) => ({ label: move.label, move })),
    ...corrections.filter(({ bulk }) => bulk).map(({ id, label }) => ({ label, correction: id })),
    ...(corrections.length > 0 ? [{ label: "Correct" }] : []),
  ];
  return (
    <>
      {[...choices.entries()].map(([position, choice]) => (
        <Button key={position} size="small" variant="outlined" onClick={() => setOpen(choice)}>
          {choice.label}
        </Button>
      ))}
      {open && <BulkDialog {...props} choice={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
