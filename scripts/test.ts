import { getBrowsers } from './getBrowsers';
import { runStep } from './runStep';

const browsers = await getBrowsers();

runStep('Linting', 'npm run --silent lint');
runStep('Checking types', 'npm run --silent typecheck');
runStep('Building', 'tsx scripts/build.ts --if-stale');
for (const server of ['postgraphile', 'json-graphql-server']) {
  runStep(`Installing ${server}`, `node scripts/install-missing.js tests/servers/${server}`);
}
runStep(
  'Unit, component and command tests',
  'vitest run --project unit --project components --project commands',
);
runStep('Browser tests', 'vitest run --project e2e', browsers);
