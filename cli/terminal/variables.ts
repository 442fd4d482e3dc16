import { basename } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { invalidInput } from '@/lib/values/failure';
import type { Variables } from '@/lib/values/json';
import { withValueAt } from '@/lib/values/withValueAt';
import { parseObjectOption } from './parseObjectOption';
import { readInput } from './readInput';

/** The variables given by `--variables`, with the file of each `--file PATH=FILE` in its place. */
export async function variablesFrom(json?: string, files: string[] = []): Promise<Variables> {
  let variables: Variables = parseObjectOption('--variables', json);
  // In natural order, so that a list's items can be given in any.
  for (const option of files.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    const [, place, path] = /^([a-z_]\w*(?:\.[^.=]+)*)=(.+)$/is.exec(option) ?? [];
    if (!place || !path)
      throw invalidInput(`--file ${option} is not PATH=FILE, such as input.photo=oak.png.`);

    const type = getMimeType(path.toLowerCase()) ?? 'application/octet-stream';
    const file = new File([await readInput(path, Number.POSITIVE_INFINITY)], basename(path), { type });
    variables = withValueAt(variables, place.split('.'), file) as Variables;
  }
  return variables;
}
