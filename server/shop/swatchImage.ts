import { crc32, deflateSync } from 'node:zlib';

export type Colour = [red: number, green: number, blue: number];

const SIZE = 96;
const SHADES = 16;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

/** A PNG of a rounded shape on a pale ground. A `roundness` of 1 is a diamond, 2 a disc, and more a tile. */
export function drawSwatch(colour: Colour, roundness: number): Buffer {
  const palette = Array.from({ length: SHADES }, (_unused, shade) =>
    colour.map((channel) => Math.round(255 - (255 - channel) * (0.15 + (0.85 * shade) / (SHADES - 1)))),
  );
  // Each line starts with a zero byte, which says that it is not filtered.
  const lines = Buffer.alloc(SIZE * (SIZE + 1));
  const reach = (at: number): number => Math.abs(at + 0.5 - SIZE / 2) ** roundness;
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const cover = SIZE / 3 - (reach(x) + reach(y)) ** (1 / roundness);
      lines[y * (SIZE + 1) + 1 + x] = Math.round(Math.min(1, Math.max(0, cover)) * (SHADES - 1));
    }
  }
  const eightBitsWithPalette = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(SIZE), uint32(SIZE), eightBitsWithPalette])),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(lines)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
