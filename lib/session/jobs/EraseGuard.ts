import type { Row } from '@/lib/operations/rows';
import { Failed } from '@/lib/values/failure';
import { isEmpty } from '@/lib/values/json';
import type { Review } from '../writes/review';
import { describeReview } from '../writes/review';

/**
 * Keeps a job from erasing more than one record. A write that leaves out a value which no earlier write has been
 * seen to keep goes alone, and the first erased value stops all that follow.
 */
export class EraseGuard {
  hasWritten = false;
  /** The fields that held a value, were not sent, and still held it. */
  readonly #kept = new Set<string>();
  #trial: Promise<unknown> = Promise.resolve();
  #stop: Failed | undefined;

  /** `exposed` are the record's values that the write does not mean to change. */
  async send(rowNumber: number, exposed: Row, write: () => Promise<Review | undefined>): Promise<void> {
    const atRisk = Object.keys(exposed).filter(
      (name) => !isEmpty(exposed[name]) && exposed[name] !== false && exposed[name] !== 0,
    );
    const attempt = async (): Promise<void> => {
      if (this.#stop) throw this.#stop;
      const review = await write();
      if (!review) return;
      this.hasWritten = true;
      if (review.erased.length > 0 || review.lesson) this.#stop ??= stopFor(rowNumber, review);
      if (this.#stop) throw this.#stop;
      if (!review.unchecked) for (const name of atRisk) this.#kept.add(name);
    };

    if (atRisk.every((name) => this.#kept.has(name))) return attempt();
    const trial = this.#trial.then(attempt);
    this.#trial = trial.catch(() => undefined);
    return trial;
  }
}

function stopFor(rowNumber: number, review: Review): Failed {
  const advice =
    review.lesson?.deleteIgnoresVariant || !review.lesson
      ? ''
      : ' From now on, updates send those values along.';
  return new Failed({
    kind: 'refused',
    message: `The job stopped at row ${rowNumber}. ${describeReview(review).join(' ')}${advice}`,
  });
}
