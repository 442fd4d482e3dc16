import { isObject, own, type Value, type Variables } from './json';
import { isImageAddress } from './urls';
import { folded } from './words';

/** The folded names of the fields that describe a stored file, best first. */
const PARTS = {
  /** WPGraphQL has `mediaItemUrl` and `sourceUrl`, and Vendure `source`. */
  address: 'url mediaitemurl sourceurl publicurl fileurl downloadurl src source',
  /** An image of the file, whatever its type. Payload has `thumbnailURL`, and Vendure `preview`. */
  preview: 'thumbnailurl thumbnail previewurl preview',
  /** Strapi lists its smaller copies in `formats`. */
  copies: 'formats',
  /** Strapi has `mime`. */
  mediaType: 'mimetype mime contenttype',
  /** Directus has `filename_download`. */
  name: 'filename filenamedownload originalfilename name title',
  /** What little but a file has. */
  sign: 'filesize extension filename filenamedownload',
};

const ADDRESS = /^(https?:|data:image)?\//i;

export type FileParts = Partial<Record<keyof typeof PARTS, string>>;

/** Which of these fields is what, provided that together they describe a file. */
export function filePartsAmong(names: readonly string[]): FileParts | undefined {
  const byFolded = new Map(names.map((name) => [folded(name), name]));
  const parts: FileParts = Object.fromEntries(
    Object.entries(PARTS).map(([part, words]) => [
      part,
      words
        .split(' ')
        .map((word) => byFolded.get(word))
        .find(Boolean),
    ]),
  );
  const hasSize = byFolded.has('width') && byFolded.has('height');
  const isFile = parts.address ? parts.mediaType || parts.sign || hasSize : parts.sign && hasSize;
  return isFile ? parts : undefined;
}

export interface StoredFile {
  name: string | null;
  /** The address of its smallest image, as the server spells it. Null for a file that has none. */
  image: string | null;
}

/** The file that an object describes. An object with an image's `url` is one, whatever else it has. */
export function storedFileIn(value: unknown): StoredFile | undefined {
  if (!isObject(value)) return undefined;
  // WPGraphQL puts a featured image in an edge.
  if (Object.keys(value).every((name) => name === 'node' || name === '__typename'))
    return storedFileIn(value.node);
  const parts = filePartsAmong(Object.keys(value));
  const image = imageIn(value, parts ?? { address: 'url' });
  // A webhook too has an address and a content type.
  if (!image && !parts?.name && !parts?.sign) return undefined;
  const fileName = textAt(value, parts?.address ?? 'url')?.match(/^(?!data:)[^?#]*\/([^/?#]+)/)?.[1];
  return { name: textAt(value, parts?.name) ?? fileName ?? null, image };
}

/** The files of a value that is one, or a list of nothing else. */
export function storedFilesIn(value: unknown): StoredFile[] | undefined {
  const files = [value].flat().map(storedFileIn);
  return files.length > 0 && files.every((file) => file !== undefined) ? files : undefined;
}

export function imageIn(file: Variables, parts: FileParts): string | null {
  const address = textAt(file, parts.address);
  const mediaType = textAt(file, parts.mediaType);
  const isImage = mediaType ? mediaType.startsWith('image/') : address !== null && isImageAddress(address);
  const copies = own(file, parts.copies ?? '');
  const smallest = isObject(copies) ? textAt(copies.thumbnail, 'url') : null;
  const candidates = [smallest, textAt(file, parts.preview), isImage ? address : null];
  return candidates.find((text) => text !== null && ADDRESS.test(text)) ?? null;
}

function textAt(object: Value | undefined, name: string | undefined): string | null {
  const value = isObject(object) && name !== undefined ? own(object, name) : undefined;
  return typeof value === 'string' && value !== '' ? value : null;
}
