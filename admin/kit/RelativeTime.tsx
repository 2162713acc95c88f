import { type ReactElement, useEffect, useState } from "react";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 365 * DAY],
  ["month", 30 * DAY],
  ["day", DAY],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
];

const relative = new Intl.RelativeTimeFormat("en");
const absolute = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** An ISO time, in the viewer's own zone and manner. */
export function formatDateTime(at: string): string {
  return absolute.format(new Date(at));
}

function inWords(offset: number): string {
  const unit = UNITS.find(([, length]) => Math.abs(offset) >= length);
  return unit ? relative.format(Math.round(offset / unit[1]), unit[0]) : "just now";
}

/** "3 hours ago", kept current, with the exact time on hover. */
export function RelativeTime({ at }: { at: string }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={at} title={formatDateTime(at)} style={{ whiteSpace: "nowrap" }}>
      {inWords(Date.parse(at) - now)}
    </time>
  );
}
