// Makes what `npm start` needs and no more: one browser's extension and, meanwhile, the command line and the shop.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { findBrowsers, hasDisplay } from '@/cli/browser/findBrowsers';
import { sampleFolder } from '@/cli/store/homeFolder';
import { bin } from '@/package.json';
import { buildTargets, isStale, type Target } from './buildTargets';

const [browser] = hasDisplay() ? findBrowsers() : [];
// With no browser to open, either may be loaded by hand.
const extensions = (browser ? [browser.name] : (['chrome', 'firefox'] satisfies Target[])).filter(isStale);

async function prepareServer(): Promise<void> {
  await buildTargets(isStale('cli') ? ['cli'] : []);
  if (extensions.length === 0 || existsSync(sampleFolder())) return;
  console.log('Creating the sample shop…');
  // If this fails, so will the start, which says why.
  const server = spawn(process.execPath, [bin.graphdeck, 'serve', '--sample', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  server.stdout.once('data', () => server.kill('SIGINT'));
  await once(server, 'exit');
}

await Promise.all([buildTargets(extensions), prepareServer()]);
