import { useState } from "react";
import { useNotify } from "react-admin";
import { messageOf } from "../kit/index.ts";

/** For a button that acts with one press, and no dialog. */
export function usePress(): { busy: boolean; press(work: Promise<unknown>): Promise<void> } {
  const [busy, setBusy] = useState(false);
  const notify = useNotify();
  async function press(work: Promise<unknown>): Promise<void> {
    setBusy(true);
    await work.catch((error: unknown) => notify(messageOf(error), { type: "error" }));
    setBusy(false);
  }
  return { busy, press };
}
