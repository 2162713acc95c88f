export type * from "./board.ts";
export * from "./fair-dice.ts";
export * from "./forms.ts";
export * from "./log.ts";
export * from "./play-out.ts";
export type * from "./procedure.ts";
export * from "./risk.ts";
export * from "./secrets.ts";
export * from "./stat-block.ts";
