import type { ReactElement } from "react";
import { RelativeTime } from "../kit/index.ts";

/** It names the zone, since players compare times across several. */
const inOwnZone = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export function EventTime({ at }: { at: string }): ReactElement {
  return (
    <>
      {inOwnZone.format(new Date(at))} · <RelativeTime at={at} />
    </>
  );
}
