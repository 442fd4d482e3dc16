// npm run bench [-- name…]. docs/performance.md has the method.
import { runStep } from '@/scripts/runStep';
import { exporting } from './export';
import { importing } from './import';
import { inference } from './inference';
import { newTab } from './newTab';
import { completion, typing } from './opening';
import { popup } from './popup';
import { results } from './results';
import { server } from './server';
import { table } from './table';

const BENCHMARKS = {
  'new-tab': newTab,
  popup,
  typing,
  completion,
  results,
  firefox: () => typing('firefox').then(() => results('firefox')),
  inference,
  table,
  server,
  export: exporting,
  import: importing,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown.length > 0) {
  console.error(
    `There is no benchmark ${unknown.join(', ')}. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(2);
}

runStep('Building', 'tsx scripts/build.ts --if-stale');
runStep('Installing the peers', 'node scripts/install-missing.js tests/bench/peers');
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
