/** The files of `docs/`, built into the console. Each is fetched only when it is read. */
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ManualPage, readPage } from "./outline.ts";

const FOLDER = "../../docs/";

const TEXTS = import.meta.glob<string>("../../docs/*.md", { query: "?raw", import: "default" });
const PICTURES = import.meta.glob<string>("../../docs/images/*", {
  query: "?url",
  import: "default",
  eager: true,
});

export const PAGE_NAMES = Object.keys(TEXTS).map((path) =>
  path.slice(FOLDER.length, -".md".length),
);

/** Undefined for anything but a picture of the manual, so nothing is fetched from elsewhere. */
export function pictureAt(path: string): string | undefined {
  return PICTURES[FOLDER + path];
}

async function loadPage(name: string): Promise<ManualPage> {
  const load = TEXTS[`${FOLDER}${name}.md`];
  if (!load) throw new Error(`The manual has no page called "${name}".`);
  return readPage(name, await load());
}

export function usePage(name: string): UseQueryResult<ManualPage> {
  return useQuery({ queryKey: ["help", name], queryFn: () => loadPage(name), staleTime: "static" });
}

export function usePages(names: string[]): UseQueryResult<ManualPage[]> {
  return useQuery({
    queryKey: ["help", names],
    queryFn: () => Promise.all(names.map(loadPage)),
    staleTime: "static",
  });
}
