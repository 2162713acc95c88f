import { useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import type { Application } from "../../../server/features/applications/api.ts";

interface Opened {
  id: string;
  /** Where it stood when it was opened. That outlasts its leaving the queue. */
  place: string;
  /** The filters that it was opened under. */
  view: string;
}

interface Position {
  currentId: string | undefined;
  next: Application | undefined;
  previous: Application | undefined;
  /** Undefined closes the one that is open. */
  open(row: Application | undefined): void;
}

/** Sorts as the queue does. */
function placeOf({ submitted_at, id }: Application): string {
  return `${submitted_at} ${id}`;
}

/**
 * Which application is open, and its neighbours. On a narrow screen it hides the list, so it is an
 * entry in the browser's history, and Back returns to the list.
 */
export function usePosition(rows: Application[], view: string, wide: boolean): Position {
  const { pathname, state } = useLocation();
  const navigate = useNavigate();
  const inHistory: Opened | undefined = state?.opened;
  // The router follows a moment later, and by then a quick key would have met the wrong application.
  const [opened, setOpened] = useState(inHistory);
  const current = (wide || inHistory) && opened?.view === view ? opened : undefined;

  function open(row: Application | undefined): void {
    const wanted = row && { id: row.id, place: placeOf(row), view };
    setOpened(wanted);
    if (wide) return;
    if (wanted) navigate(pathname, { state: { opened: wanted }, replace: inHistory !== undefined });
    else if (inHistory) navigate(-1);
  }

  const others = rows.filter(({ id }) => id !== current?.id);
  const place = current?.place ?? "";
  return {
    currentId: current?.id,
    next: others.find((row) => placeOf(row) > place),
    previous: others.findLast((row) => placeOf(row) < place),
    open,
  };
}
