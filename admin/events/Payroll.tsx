import { type ReactElement, useState } from "react";
import { Amending, type GridProps } from "./Amending.tsx";
import { Paying } from "./Paying.tsx";

/** An event for those who run it. Paying and amending are apart, so that neither happens by a slip. */
export function Payroll(props: GridProps): ReactElement {
  const [amending, setAmending] = useState(false);
  if (amending) return <Amending {...props} onDone={() => setAmending(false)} />;
  return <Paying {...props} onAmend={() => setAmending(true)} />;
}
