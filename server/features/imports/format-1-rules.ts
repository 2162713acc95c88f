/**
 * The rules that shipped with data format 1 had no `paid_from`. A community keeps its own copy of
 * them, so that copy is read as if it had this one. `paid_from: []` says otherwise.
 */
const PAID_FROM = new Map([
  ["devil_hunter.abilities.origin_points", ["technique_points", "devil_power_points"]],
]);

export function paidFromInFormat1(game: string, list: string, name: string): string[] | undefined {
  return PAID_FROM.get(`${game}.${list}.${name}`);
}
