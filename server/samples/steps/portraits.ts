import type { StoryStep } from "../stage.ts";

const SIDE = 240;

type Colour = [red: number, green: number, blue: number];

/** A head and shoulders against a fading colour. */
function silhouette(colour: Colour): Uint8Array {
  return Uint8Array.from({ length: SIDE * SIDE * 3 }, (_, index) => {
    const pixel = Math.floor(index / 3);
    const [x, y] = [(pixel % SIDE) / SIDE - 0.5, pixel / SIDE / SIDE];
    const isFigure = Math.hypot(x, y - 0.4) < 0.19 || Math.hypot(x, y - 1.02) < 0.4;
    return (colour[index % 3] ?? 0) * (isFigure ? 0.18 : 1 - y / 2);
  });
}

async function drawPortrait(colour: Colour): Promise<string> {
  const { default: sharp } = await import("sharp");
  const raw = { width: SIDE, height: SIDE, channels: 3 } as const;
  return (await sharp(silhouette(colour), { raw }).png().toBuffer()).toString("base64");
}

export function addPortrait(character: string, colour: Colour): StoryStep {
  return async (stage) =>
    stage.act(stage.playerOf(character), "characters/add_portrait", {
      id: stage.idOf(character),
      body: { image: await drawPortrait(colour) },
    });
}
