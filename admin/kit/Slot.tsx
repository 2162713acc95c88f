import { type ReactNode, Suspense } from "react";
import { useCan } from "../client/session.ts";
import { type SlotName, useSections } from "../section.ts";

/** Draws what the sections add under this name, as far as the viewer's permissions go. */
export function Slot({ name }: { name: SlotName }): ReactNode {
  const can = useCan();
  return useSections()
    .flatMap((section) => section[name] ?? [])
    .map(({ component: Item, permission }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the sections never change.
      <Suspense key={index}>{can(permission) && <Item />}</Suspense>
    ));
}
