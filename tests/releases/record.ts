// Records what this version stores, for every later one to open: npx tsx tests/releases/record.ts
import { mkdir, writeFile } from 'node:fs/promises';
import { version } from '@/package.json';
import { fixturePath } from './fixtures';
import { recordExtension } from './recordExtension';
import { recordJournal } from './recordJournal';
import { recordShop } from './recordShop';

const files = { ...(await recordExtension()), ...(await recordJournal()), ...(await recordShop()) };
await mkdir(fixturePath(version, ''), { recursive: true });
for (const [name, content] of Object.entries(files)) {
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
  await writeFile(fixturePath(version, name), `${text}\n`);
}
