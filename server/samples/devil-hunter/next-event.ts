import type { Story } from "../stage.ts";
import { announceEvent, signUp } from "../steps/events.ts";
import { ECHO, MIKA, RUST, SABLE } from "./cast.ts";

const NAME = "The Lighthouse";

const ANNOUNCEMENT = `The lamp has been dark for a week, and ships still steer by it.

**Meet at the end of the breakwater.** Expect about three hours, and one fight.`;

/** An event that is still to come, with one more sign-up than it has places. */
export const nextEventDays: Story["days"] = [
  [
    1.5,
    announceEvent(NAME, { inDays: 6, announcement: ANNOUNCEMENT, risk: "event_lethal", places: 3 }),
    ...[MIKA, RUST, SABLE, ECHO].map(({ name }) => signUp(NAME, name)),
  ],
];
