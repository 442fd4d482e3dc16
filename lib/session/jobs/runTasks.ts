import { MAX_KEYS_AT_ONCE } from '@/lib/operations/batch/batchedReader';
import { isAbort } from '@/lib/values/failure';
import { REQUESTS_AT_ONCE } from '@/lib/values/inParallel';
import type { JobRow, Task } from './job';
import type { Wave } from './TaskQueue';
import { TaskQueue } from './TaskQueue';
import type { TaskRunner } from './TaskRunner';
import { WaveRunner } from './WaveRunner';

/** A job of so few rows gains nothing by batches. */
const MAX_UNBATCHED_ROWS = 20;
/** One wave is prepared while another is written. */
const WAVES_AT_ONCE = 2;

/**
 * Runs `count` tasks: the first alone, and the rest in waves. A record's own trouble fails its task; trouble that
 * the next would meet too, such as a lost connection or a server that erases values, is thrown.
 */
export async function runTasks(
  runner: TaskRunner,
  tasks: AsyncIterable<JobRow[]>,
  count: number,
): Promise<void> {
  const queue = new TaskQueue(runner, tasks);
  const waves = new WaveRunner(runner);
  const underWay = new Map<Wave, Promise<void>>();

  function sizeFor(task: Task): number {
    const guard = waves.guardOf(task);
    if (!guard.hasWritten) return underWay.size === 0 ? 1 : 0;
    // Where records cannot be read back, a batch that failed could not be settled.
    const size = count > MAX_UNBATCHED_ROWS && guard.hasChecked ? waves.size.current : 1;
    return underWay.size < (size === 1 ? REQUESTS_AT_ONCE : WAVES_AT_ONCE) ? size : 0;
  }

  async function run(wave: Wave): Promise<void> {
    queue.putBack(await waves.run(wave.rows));
    underWay.delete(wave);
  }

  while (waves.errors.length === 0 && !runner.signal.aborted) {
    await queue.fill(MAX_KEYS_AT_ONCE).catch((error: unknown) => waves.errors.push(error));
    const wave = queue.take(sizeFor, [...underWay.keys()]);
    if (wave) underWay.set(wave, run(wave));
    else if (underWay.size > 0) await Promise.race(underWay.values());
    else break;
  }
  await Promise.all(underWay.values());
  const [error] = waves.errors.filter((thrown) => !isAbort(thrown));
  if (error) throw error;
}
