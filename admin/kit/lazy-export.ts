import { type ComponentType, lazy } from "react";

/** React's `lazy`, for a component that is not its module's default export. */
export function lazyExport<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const component = lazy(async () => ({ default: (await load())[name] as ComponentType }));
  return component as Module[Name];
}
