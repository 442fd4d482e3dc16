import { withCleanRecordedEndpoint } from '@/lib/features/stored/recordedEndpoint';
import { backedUpTables } from '@/lib/features/stored/specs/registry';
import { seal, unseal } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { invalidInput } from '@/lib/values/failure';
import { packedFile, packFiles, unpackFiles } from './packFiles';
import { type HostRecord, tableOf } from './records';

const packedRecord = z.object({
  hostId: z.string(),
  table: z.enum(backedUpTables.map(({ name }) => name)),
  id: z.string(),
  version: z.number(),
  value: z.unknown(),
  files: z.array(packedFile),
});

type PackedRecord = ReturnType<typeof packedRecord.parse>;

/** A record as JSON, with the version of its table's format. */
export async function packRecord({ hostId, table, id, value }: HostRecord): Promise<PackedRecord> {
  const sealed = seal(tableOf({ table }), value);
  return { hostId, table, id, version: sealed.version, ...(await packFiles(sealed.value)) };
}

/** Checks and migrates a record as storage would. */
export function unpackRecord(packed: unknown, index: number): HostRecord {
  const refusal = (problem: string): Error =>
    invalidInput(`Record ${index + 1} cannot be read: it is ${problem}.`);
  const sealed = withItsFiles(packed);
  if (!sealed) throw refusal('corrupt');

  const { hostId, table, id } = sealed;
  const opened = unseal(tableOf(sealed), sealed);
  if ('problem' in opened) throw refusal(opened.problem);
  const { id: ownId = id } = Object(opened.value) as { id?: unknown };
  if (ownId !== id) throw refusal('corrupt');
  return { hostId, table, id, value: withCleanRecordedEndpoint(opened.value) };
}

function withItsFiles(packed: unknown): PackedRecord | undefined {
  try {
    const record = packedRecord.parse(packed);
    return { ...record, value: unpackFiles(record.value, record.files) };
  } catch {
    return undefined;
  }
}
