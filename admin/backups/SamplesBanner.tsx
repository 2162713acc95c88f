import { lazy, type ReactElement } from "react";
import { useApi } from "../kit/use-api.ts";

const SamplesNotice = lazy(() => import("./SamplesNotice.tsx"));

/** On every screen of an Owner's, so it loads nothing more in a real community. */
export default function SamplesBanner(): ReactElement | null {
  const settings = useApi("/settings/{id}", { id: "community" }).data;
  return settings?.has_samples ? <SamplesNotice settings={settings} /> : null;
}
