import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";

export const PLACE = "Sample Street 1";

/** Red on the left and blue on the right. */
export function halves(width = 64, height = 32) {
  const pixels = Buffer.alloc(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    pixels[pixel * 3 + (pixel % width < width / 2 ? 0 : 2)] = 255;
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** As a phone that was held upright saves it: on its side, with a note to turn it, and with a place. */
export function phonePhoto(width = 64, height = 32): Promise<Buffer> {
  return halves(width, height)
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { ImageDescription: PLACE },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "12/1 34/1 56/1" },
    })
    .jpeg()
    .toBuffer();
}

function pngChunk(kind: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A small file that unpacks to a black square of this side. */
export function hugePng(side: number): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(Buffer.alloc((side / 8 + 1) * side))),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);
}

export const IMAGE = (await halves().png().toBuffer()).toString("base64");
