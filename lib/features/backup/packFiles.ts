import { z } from '@/lib/session/store/zod';
import type { Value } from '@/lib/values/json';
import { mapMembers } from '@/lib/values/json';

/** Bytes are encoded this many at a time, as a call takes only so many arguments. */
const CHUNK_LENGTH = 0x8000;

export const packedFile = z.object({
  at: z.array(z.string()),
  name: z.string().nullable(),
  type: z.string(),
  base64: z.string(),
});

type PackedFile = ReturnType<typeof packedFile.parse>;

/** Takes the files out of a value. They are listed by their place, as any tag could also be a user's data. */
export async function packFiles(value: unknown): Promise<{ value: unknown; files: PackedFile[] }> {
  const files: Promise<PackedFile>[] = [];
  function take(member: Value, at: string[]): Value {
    if (!(member instanceof Blob)) return mapMembers(member, (inner, key) => take(inner, [...at, key]));
    files.push(pack(member, at));
    return null;
  }
  return { value: take(value as Value, []), files: await Promise.all(files) };
}

/** The inverse of `packFiles`. Throws if a file is not base64, or its place is not there. */
export function unpackFiles(value: unknown, files: PackedFile[]): unknown {
  function put(member: Value, [next, ...rest]: string[], file: Blob): Value {
    if (next === undefined) return file;
    if (!Object.hasOwn(Object(member), next)) throw new Error('A file has no place.');
    return mapMembers(member, (inner, key) => (key === next ? put(inner, rest, file) : inner));
  }
  return files.reduce((whole, file) => put(whole, file.at, unpack(file)), value as Value);
}

async function pack(file: Blob, at: string[]): Promise<PackedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_LENGTH));
  }
  return { at, name: file instanceof File ? file.name : null, type: file.type, base64: btoa(binary) };
}

function unpack({ name, type, base64 }: PackedFile): Blob {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return name === null ? new Blob([bytes], { type }) : new File([bytes], name, { type });
}
