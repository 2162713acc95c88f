import type { RolledGroup } from "../../server/engine/index.ts";

/** Each is dark enough for white figures, in either mode. */
const COLOURS: Record<string, string> = {
  red: "#b3201b",
  blue: "#1f5aa0",
  green: "#1d6a36",
  gold: "#805a00",
};
const PLAIN = "#3a4754";

/** Outlines that tell the usual dice apart at a glance. */
const SHAPES: Record<number, string> = {
  8: "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
  10: "polygon(50% 0, 100% 40%, 100% 62%, 50% 100%, 0 62%, 0 40%)",
  12: "polygon(50% 0, 100% 38%, 81% 100%, 19% 100%, 0 38%)",
  20: "polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%)",
};

export function dieStyle({ sides, colour = "" }: Pick<RolledGroup, "sides" | "colour">): object {
  return {
    display: "grid",
    placeItems: "center",
    width: 36,
    height: 36,
    fontWeight: 700,
    borderRadius: "7px",
    clipPath: SHAPES[sides],
    color: "#fff",
    bgcolor: COLOURS[colour] ?? PLAIN,
    "@media print": { bgcolor: "#ddd" },
  };
}
