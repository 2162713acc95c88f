import { type DicePlan, type DiceProgram, MAX_EXPLOSIONS } from "./dice-group.ts";

export interface RolledGroup {
  id: string;
  label: string;
  sides: number;
  colour?: string | undefined;
  /** In the order drawn. */
  faces: number[];
  /** What each face reads as, where that is not its number. */
  shown?: string[];
  /** The positions, from 0, of the faces that do not count. */
  dropped?: number[];
  /** In a roll that was made again: the positions of the faces that were not drawn anew. */
  kept?: number[];
}

/** Each face as people read it, with what became of it. */
export function describeFaces({ faces, shown, dropped, kept }: RolledGroup): string[] {
  return faces.map((face, position) => {
    const rerolled = kept?.includes(position) === false ? " (rolled again)" : "";
    return `${shown?.[position] ?? face}${rerolled}${dropped?.includes(position) ? " (dropped)" : ""}`;
  });
}

/** The faces that were drawn for this roll, and not kept from an earlier one. */
export function freshFaces({ faces, kept }: RolledGroup): number[] {
  return faces.filter((_face, position) => !kept?.includes(position));
}

interface Drawn {
  /** As they are shown. Percentile dice are two groups. */
  groups: RolledGroup[];
  /** As formulas read them. */
  counted: number[];
}

type Draw = (groupId: string, sides: number) => number;

function drawMany(count: number, draw: () => number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(draw());
  return faces;
}

export function drawGroup({ id, label, colour }: DiceProgram, plan: DicePlan, draw: Draw): Drawn {
  const { count, sides, keep, explodes = Infinity, bonusDice } = plan;
  if (bonusDice !== undefined) return drawPercentile({ id, label, colour }, bonusDice, draw);
  const faces = drawMany(count, () => draw(id, sides));
  const group = { id, label, sides, colour, faces };
  if (!keep && explodes > sides) return { groups: [group], counted: faces };

  // For each first die, its position and those of the dice that it brought.
  const chains = faces.map((_face, position) => [position]);
  for (const chain of chains) {
    while (chain.length <= MAX_EXPLOSIONS && (faces[chain.at(-1) ?? 0] ?? 0) >= explodes) {
      chain.push(faces.push(draw(id, sides)) - 1);
    }
  }
  if (!keep) return { groups: [group], counted: faces };
  const worth = (chain: number[]): number => chain.reduce((sum, at) => sum + (faces[at] ?? 0), 0);
  const ranked = chains.toSorted(
    (one, other) => (worth(one) - worth(other)) * (keep.highest ? -1 : 1),
  );
  const dropped = ranked
    .slice(keep.count)
    .flat()
    .sort((one, other) => one - other);
  return { groups: [{ ...group, dropped }], counted: ranked.slice(0, keep.count).map(worth) };
}

/** A face of 10 reads as 0, and two of those as 100. */
export function percentileOf(tens: number, units: number): number {
  return (tens % 10) * 10 + (units % 10) || 100;
}

function drawPercentile(
  { id, label, colour }: Pick<DiceProgram, "id" | "label" | "colour">,
  bonusDice: number,
  draw: Draw,
): Drawn {
  const unitsId = `${id}.units`;
  const tens = drawMany(1 + Math.abs(bonusDice), () => draw(id, 10));
  const units = draw(unitsId, 10);
  const values = tens.map((face) => percentileOf(face, units));
  const value = bonusDice < 0 ? Math.max(...values) : Math.min(...values);
  const dropped = [...values.keys()].filter((position) => position !== values.indexOf(value));
  const shown = tens.map((face) => `${face % 10}0`);
  const groups = [
    { id, label: `${label}: tens`, sides: 10, colour, faces: tens, shown, dropped },
    {
      id: unitsId,
      label: `${label}: units`,
      sides: 10,
      colour,
      faces: [units],
      shown: [`${units % 10}`],
    },
  ];
  return { groups, counted: [value] };
}
