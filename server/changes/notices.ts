import { z } from 'zod';
import type { Seal } from './Seal';

// Any role can listen to any channel. So keys go only to listeners that may read them, sealed for each,
// and the others are told where the row is, to look at under their own rights.

/** A notification above 7,999 bytes would abort its transaction, and sealing adds a third. */
const MAX_CHANGES_BYTES = 5000;

/** By the names of its columns. */
const keySchema = z.record(z.string(), z.string().nullable()).optional();
const changeSchema = z.object({
  action: z.enum(['CREATED', 'UPDATED', 'DELETED']),
  location: z
    .string()
    .regex(/^\d+\(\d+,\d+\)$/)
    .nullish(),
  key: keySchema,
  previousKey: keySchema,
});
const noticeSchema = z.object({
  table: z.tuple([z.string(), z.string()]),
  /** The writer's `Database.identity`, hashed. Only a sealed notice has it. */
  identity: z.string().optional(),
  changes: z.array(changeSchema),
});
const payloadSchema = z.union([
  z.object({ to: z.string(), from: z.string(), sealed: z.string() }),
  noticeSchema.omit({ identity: true }).extend({ except: z.array(z.string()) }),
]);

export type Change = z.infer<typeof changeSchema>;
export type Action = Change['action'];
export type Notice = z.infer<typeof noticeSchema>;

/** `readers` are the public keys of those who may know the keys. `hasOthers` if anyone else may be listening. */
export function payloadsFor(notice: Notice, seal: Seal, readers: string[], hasOthers: boolean): string[] {
  const sealed = readers.flatMap((reader) => {
    try {
      return partsOf(notice.changes).map((changes) => ({
        to: idOf(reader),
        from: seal.publicKey,
        sealed: seal.close(JSON.stringify({ ...notice, changes }), reader),
      }));
    } catch {
      // Any session can give itself a listener's name.
      return [];
    }
  });
  const open = partsOf(hasOthers ? notice.changes.map(withoutKeys) : []).map((changes, part) => ({
    table: notice.table,
    changes,
    except: [...new Set(sealed.map(({ to }) => to))].slice(0, 200),
    // PostgreSQL sends equal payloads only once.
    part,
  }));
  return [...sealed, ...open].map((payload) => JSON.stringify(payload));
}

/** Undefined if it is meant for another instance. Anyone can notify the channel, so it may also be anything. */
export function noticeIn(text: string, seal: Seal): Notice | undefined {
  try {
    const payload = payloadSchema.parse(JSON.parse(text));
    if ('except' in payload) return payload.except.includes(idOf(seal.publicKey)) ? undefined : payload;
    if (payload.to !== idOf(seal.publicKey)) return undefined;
    return noticeSchema.parse(JSON.parse(seal.open(payload.sealed, payload.from)));
  } catch {
    return undefined;
  }
}

function idOf(publicKey: string): string {
  return publicKey.slice(2, 10);
}

function withoutKeys({ action, location }: Change): Change {
  return { action, location };
}

function partsOf(changes: Change[]): Change[][] {
  const parts: Change[][] = [];
  let room = 0;
  for (const whole of changes) {
    const sizeOf = (change: Change): number => Buffer.byteLength(JSON.stringify(change)) + 1;
    const change = sizeOf(whole) > MAX_CHANGES_BYTES ? withoutKeys(whole) : whole;
    if (sizeOf(change) > room) {
      parts.push([]);
      room = MAX_CHANGES_BYTES;
    }
    parts.at(-1)?.push(change);
    room -= sizeOf(change);
  }
  return parts;
}
