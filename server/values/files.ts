import {
  GraphQLError,
  GraphQLInt,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLScalarType,
  GraphQLString,
} from 'graphql';

export interface StoredFile {
  size: number;
  /** All of the content if `url` was selected, else only enough to tell its type. */
  base64: string;
}

export const SIGNATURE_BYTES = 12;

/** In hexadecimal. A `bytea` has no stated type, and only types that cannot run a script are recognised. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
  'image/avif': /^.{8}6674797061766966/,
  'application/pdf': /^255044462d/,
};

function mimeTypeOf({ base64 }: StoredFile): string {
  const start = Buffer.from(base64.slice(0, (SIGNATURE_BYTES / 3) * 4), 'base64').toString('hex');
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  return type ?? 'application/octet-stream';
}

export const FileType = new GraphQLObjectType<StoredFile>({
  name: 'File',
  description: 'Binary content.',
  fields: {
    url: {
      type: new GraphQLNonNull(GraphQLString),
      description: 'The content, as a `data:` URL.',
      resolve: (file): string => `data:${mimeTypeOf(file)};base64,${file.base64}`,
    },
    mimeType: {
      type: new GraphQLNonNull(GraphQLString),
      description: 'As told by the first bytes.',
      resolve: mimeTypeOf,
    },
    size: { type: new GraphQLNonNull(GraphQLInt), description: 'In bytes.' },
  },
});

export const UploadScalar = new GraphQLScalarType<Blob>({
  name: 'Upload',
  description: 'A file sent in a GraphQL multipart request, or a base64 `data:` URL.',
  parseValue(value) {
    if (value instanceof Blob) return value;
    const base64 = typeof value === 'string' ? /^data:[^,]*;base64,(.*)$/.exec(value)?.[1] : undefined;
    const bytes = Buffer.from(base64 ?? '', 'base64');
    // Node skips what it cannot decode, so only a round trip shows that nothing was dropped.
    if (bytes.toString('base64') === base64) return new Blob([bytes]);
    throw new GraphQLError('Upload takes a file from a multipart request, or a base64 data: URL.');
  },
});
