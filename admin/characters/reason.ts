import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { useAction } from "../actions/index.ts";

/** The `reason` of a correction, as the server describes it, to go after the game's own inputs. */
export function useReasonSchema(): FormSchema {
  const { reason } = useAction("characters", "correct").fields;
  return { type: "object", properties: reason && { reason }, required: ["reason"] };
}
