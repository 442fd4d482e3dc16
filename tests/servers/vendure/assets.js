import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

// Vendure's own asset server needs a native image library. This one keeps files in memory, each as its own preview.
const files = new Map();

async function keep(name, content) {
  files.set(name, content);
  return name;
}

export const assetOptions = {
  assetPreviewStrategy: { generatePreviewImage: async (_context, _mimeType, content) => content },
  assetStorageStrategy: {
    writeFileFromBuffer: keep,
    writeFileFromStream: async (name, stream) => keep(name, await buffer(stream)),
    readFileToBuffer: async (name) => files.get(name),
    readFileToStream: async (name) => Readable.from([files.get(name)]),
    fileExists: async (name) => files.has(name),
    // Tests restore the database, which brings a deleted asset back.
    deleteFile: async () => {},
    toAbsoluteUrl: (request, name) => `http://${request.headers.host}/assets/${name}`,
  },
};

export const serveAssets = {
  route: 'assets',
  handler(request, response) {
    const content = files.get(request.originalUrl.split('/').at(-1));
    if (content) response.type('png').send(content);
    else response.sendStatus(404);
  },
};
