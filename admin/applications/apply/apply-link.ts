/** Beside `game`, `kind` and `character_id`, a choice of the form may be named, such as `target`. */
export function applyLink(choices: Record<string, string | null | undefined>): string {
  const given = Object.entries(choices).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/applications/create?${new URLSearchParams(given)}`;
}
