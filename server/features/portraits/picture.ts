import { once } from "es-toolkit";
import type { ResizeOptions, default as sharp } from "sharp";
import { invalid, sha256 } from "../../runtime/index.ts";
import { PORTRAIT_SIDES, type PortraitSize } from "./api.ts";

const MAX_MEGABYTES = 3;
const MAX_MEGAPIXELS = 25;
const READERS = ["Jpeg", "Png", "Webp", "Nsgif"].map((kind) => `VipsForeignLoad${kind}Buffer`);

export const PICTURE_TYPE = "image/webp";

/** Each size as WebP, in base64. */
export type Picture = Record<PortraitSize, string>;

/** Loaded at the first upload. No other reader gets to see a user's bytes, SVG's least of all. */
const imageLibrary = once(async (): Promise<typeof sharp> => {
  const { default: library } = await import("sharp");
  library.block({ operation: ["VipsForeignLoad"] });
  library.unblock({ operation: READERS });
  library.cache(false);
  return library;
});

function refuse(why: string): never {
  throw invalid({ image: why });
}

/** Draws the pixels anew, which leaves behind the place, the camera and all else that the file held. */
export async function pictureFrom(base64: string): Promise<Picture> {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length > MAX_MEGABYTES * 1024 * 1024) {
    refuse(`The picture is larger than ${MAX_MEGABYTES} MB. Make it smaller first.`);
  }
  const unreadable = (): never => refuse("This is not a whole JPEG, PNG, WebP or GIF picture.");
  if (bytes.length === 0) unreadable();

  const library = await imageLibrary();
  const source = library(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const { width, height } = await source.metadata().catch(unreadable);
  if (width * height > MAX_MEGAPIXELS * 1_000_000) {
    refuse(`The picture has more than ${MAX_MEGAPIXELS} million pixels. Make it smaller first.`);
  }

  async function draw(side: number, fitting: ResizeOptions): Promise<string> {
    const drawn = source.clone().resize(side, side, fitting).webp();
    return (await drawn.toBuffer().catch(unreadable)).toString("base64");
  }
  return {
    large: await draw(PORTRAIT_SIDES.large, { fit: "inside", withoutEnlargement: true }),
    // In a standing figure, the face is at the top.
    small: await draw(PORTRAIT_SIDES.small, { fit: "cover", position: "top" }),
  };
}

export function digestOfPicture({ small, large }: Picture): string {
  return sha256(`${small} ${large}`);
}
