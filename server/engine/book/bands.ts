export function bandText(row: object): string {
  const { from, to } = row as { from?: number; to?: number };
  if (from === undefined) return to === undefined ? "any" : `${to} or less`;
  if (to === undefined) return `${from} or more`;
  return from === to ? `${from}` : `${from} to ${to}`;
}
