import type { Expression, SqlBool } from "kysely";
import {
  type Context,
  type Filter,
  malformed,
  ownersFor,
  type Where,
} from "../../runtime/index.ts";

/** A filter that takes true or false. */
function whether(
  name: string,
  condition: (eb: Where<"events">, context: Context) => Expression<SqlBool>,
): Filter<"events"> {
  return {
    where(value, eb, context) {
      if (value === "true") return condition(eb, context);
      if (value === "false") return eb.not(condition(eb, context));
      throw malformed(`The filter "${name}" takes true or false.`);
    },
  };
}

export const upcoming = whether("upcoming", (eb, { now }) =>
  eb("announced_at", "is not", null).and("called_off_at", "is", null).and("starts_at", ">", now),
);

export const signedUp = whether("signed_up", (eb, { viewer }) => {
  const own = eb.selectFrom("event_sign_ups").select("event_id");
  return eb("events.id", "in", own.where("owner_id", "in", ownersFor(viewer, "sees")));
});

/** An event that was never announced counts from when it was made. */
export function happensAt(eb: Where<"events">): Expression<unknown> {
  const announced = eb.case().when("announced_at", "is not", null);
  return announced.then(eb.ref("starts_at")).else(eb.ref("created_at")).end();
}
