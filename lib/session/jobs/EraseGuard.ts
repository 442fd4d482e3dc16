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
  /** A record has been read back. */
  hasChecked = false;
  /** The fields that held a value, were not sent, and still held it. */
  readonly #kept = new Set<string>();
  #trial: Promise<unknown> | undefined;
  #stop: Failed | undefined;

  /** `exposed` are the record's values that the write does not mean to change. */
  async send<End extends { review?: Review } | undefined>(
    rowNumber: number,
    exposed: Row,
    write: () => Promise<End>,
  ): Promise<End> {
    const atRisk = Object.keys(exposed).filter(
      (name) => !isEmpty(exposed[name]) && exposed[name] !== false && exposed[name] !== 0,
    );
    const isSafe = (): boolean => atRisk.every((name) => this.#kept.has(name));
    const attempt = async (): Promise<End> => {
      if (this.#stop) throw this.#stop;
      const end = await write();
      if (end?.review) this.#judge(rowNumber, end.review, atRisk);
      return end;
    };

    while (this.#trial && !isSafe()) await this.#trial;
    if (isSafe()) return attempt();
    const trial = attempt().finally(() => {
      this.#trial = undefined;
    });
    this.#trial = trial.catch(() => undefined);
    return trial;
  }

  #judge(rowNumber: number, review: Review, atRisk: string[]): void {
    this.hasWritten = true;
    if (review.erased.length > 0 || review.lesson) this.#stop ??= stopFor(rowNumber, review);
    if (this.#stop) throw this.#stop;
    if (review.unchecked) return;
    this.hasChecked = true;
    for (const name of atRisk) this.#kept.add(name);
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
