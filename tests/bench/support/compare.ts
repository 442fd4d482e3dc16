export type Figures = Record<string, number>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The median figures of each contender. They take turns, so that whatever else the machine is doing falls on
 * all of them. A first round, which fills caches, is not counted.
 */
export async function inTurns(
  rounds: number,
  contenders: Record<string, () => Promise<Figures>>,
): Promise<Record<string, Figures>> {
  const samples = Object.entries(contenders).map(([name, measure]) => ({ name, measure, runs: [] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { measure, runs } of samples) {
      const figures = await measure();
      if (round > 0) runs.push(figures);
    }
  }
  return Object.fromEntries(samples.map(({ name, runs }) => [name, mediansOf(runs)]));
}

export async function timed(work: () => Promise<unknown>): Promise<Figures> {
  const started = performance.now();
  await work();
  return { ms: performance.now() - started };
}

function mediansOf(runs: Figures[]): Figures {
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
}

export function printFigures(title: string, byContender: Record<string, Figures>): void {
  console.log(`\n${title}`);
  for (const [contender, figures] of Object.entries(byContender)) {
    const parts = Object.entries(figures).map(([name, value]) =>
      Number.isFinite(value) ? `${name} ${Math.round(value)} ms` : `${name} not reached`,
    );
    console.log(`  ${contender.padEnd(30)}${parts.join(', ')}`);
  }
}

export function printVerdict(what: string, figure: number, atMost: number): void {
  const shown = figure.toFixed(atMost < 20 ? 2 : 0);
  console.log(`  ${what}: ${shown} (target ${atMost}: ${figure <= atMost ? 'met' : 'MISSED'})`);
}
