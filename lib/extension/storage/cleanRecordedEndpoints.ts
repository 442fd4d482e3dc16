import { withCleanRecordedEndpoint } from '@/lib/features/stored/recordedEndpoint';
import { database, STORE, within } from './database';
import { storedReadings } from './pins';

/** Takes the credentials out of the endpoint that a host's schemas, jobs and pins' values say they are from. */
export async function cleanRecordedEndpoints(hostId: string): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  async function cleanRecords(): Promise<void> {
    for await (const record of store.iterate(within([hostId]))) {
      const value: unknown = record.value?.value;
      const clean = withCleanRecordedEndpoint(value);
      if (clean !== value) await record.update({ ...record.value, value: clean });
    }
  }
  await Promise.all([cleanRecords(), done]);
  await storedReadings().update((readings) =>
    Object.fromEntries(Object.entries(readings).map(([id, one]) => [id, withCleanRecordedEndpoint(one)])),
  );
}
