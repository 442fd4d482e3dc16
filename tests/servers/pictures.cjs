const { crc32, deflateSync } = require('node:zlib');

const [WIDTH, HEIGHT] = [320, 240];
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

const uint32 = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A PNG of a coloured disc on cream. */
function disc(colour) {
  const isInside = (x, y) => Math.hypot(x - WIDTH / 2, y - HEIGHT / 2) < HEIGHT / 3;
  const line = (y) => [
    0,
    ...Array.from({ length: WIDTH }, (_, x) => (isInside(x, y) ? colour : [245, 236, 218])).flat(),
  ];
  const pixels = Buffer.from(Array.from({ length: HEIGHT }, (_, y) => line(y)).flat());
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(HEIGHT), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The images that the servers are seeded with, by file name. */
exports.PICTURES = {
  'tomato.png': disc([214, 60, 45]),
  'lime.png': disc([110, 170, 50]),
  'plum.png': disc([110, 60, 140]),
};
