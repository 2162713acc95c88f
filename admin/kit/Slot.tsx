import { type ReactNode, Suspense } from "react";
import { type SlotName, useSections } from "../section.ts";
import { Permitted } from "./Permitted.tsx";

/** Draws what the sections add under this name, as far as the viewer's permissions go. */
export function Slot({ name }: { name: SlotName }): ReactNode {
  return useSections()
    .flatMap((section) => section[name] ?? [])
    .map(({ component: Item, permission }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the sections never change.
      <Suspense key={index}>
        <Permitted permission={permission}>
          <Item />
        </Permitted>
      </Suspense>
    ));
}
