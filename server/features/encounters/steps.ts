import { conflict } from "../../runtime/index.ts";
import { insertMany, reusable } from "../../store/index.ts";
import { actorsWith } from "./encounter.ts";
import { toJson } from "./json.ts";
import type { Referee } from "./referee.ts";

/** How many actions in a row can be voided. */
const KEPT_STEPS = 20;

/** Players agreed to end the fight as it stood, not as it goes on. */
function clearAgreement(referee: Referee): Promise<void> {
  const agreed = actorsWith(referee.encounter, "in").filter(({ agrees_to_end }) => agrees_to_end);
  return referee.updateActors(agreed, { agrees_to_end: 0 });
}

const dropOldSteps = reusable((db, [id = ""]) => {
  const kept = db
    .selectFrom("encounter_steps")
    .select("step")
    .where("encounter_id", "=", id)
    .orderBy("step", "desc")
    .limit(KEPT_STEPS);
  return db
    .deleteFrom("encounter_steps")
    .where("encounter_id", "=", id)
    .where("step", "not in", kept);
});

/** Called before an action that a manager may void. */
export async function rememberStep(referee: Referee): Promise<void> {
  const { context, encounter, step } = referee;
  const row = { encounter_id: encounter.id, step, state: toJson(encounter.state) };
  await insertMany(context.tx, "encounter_steps", [row]);
  if (step > KEPT_STEPS) await dropOldSteps(context.tx, [encounter.id]);
  encounter.voidable_step = step;
  await clearAgreement(referee);
}

/** Called when someone enters or leaves: no earlier state would fit the roster or the sheets. */
export async function forgetSteps(referee: Referee): Promise<void> {
  const { context, encounter } = referee;
  await context.tx.deleteFrom("encounter_steps").where("encounter_id", "=", encounter.id).execute();
  encounter.voidable_step = null;
  await clearAgreement(referee);
}

export const NOTHING_TO_VOID = "There is no action to void since the last actor entered or left.";

/** Returns to the state before the latest action, and gives that action's step. Its dice stay spent. */
export async function takeBackStep(referee: Referee): Promise<number> {
  const { context, encounter } = referee;
  const [latest, earlier] = await context.tx
    .selectFrom("encounter_steps")
    .selectAll()
    .where("encounter_id", "=", encounter.id)
    .orderBy("step", "desc")
    .limit(2)
    .execute();
  if (!latest) throw conflict(NOTHING_TO_VOID);
  await context.tx
    .deleteFrom("encounter_steps")
    .where((eb) => eb.and({ encounter_id: encounter.id, step: latest.step }))
    .execute();
  encounter.state = JSON.parse(latest.state);
  referee.touched.push("play");
  encounter.voidable_step = earlier?.step ?? null;
  await clearAgreement(referee);
  return latest.step;
}
