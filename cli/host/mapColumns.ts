import { importFieldsOf } from '@/lib/features/transfer/import/importFields';
import {
  findTarget,
  type Mapping,
  mapByName,
  unmappedKeyFields,
  unmatchedHeaders,
} from '@/lib/features/transfer/import/mapping';
import { type Sheet, simplified } from '@/lib/features/transfer/read/sheet';
import type { Collection } from '@/lib/model/types';
import { invalidInput } from '@/lib/values/failure';

const KEY_WORD = /^#$|\b(?:id|identifier|key|no|nr|number)\b/i;

/** Maps columns by name, and then as each `--map COLUMN=FIELD` says. With no FIELD, the column is left out. */
export function mapColumns(headers: string[], collection: Collection, options: string[] = []): Mapping {
  const mapping = mapByName(headers, collection);
  for (const option of options) {
    const [, header, name] = /^(.+)=([^=]*)$/s.exec(option) ?? [];
    if (header === undefined || name === undefined)
      throw invalidInput(`--map ${option} is not COLUMN=FIELD.`);

    const exact = headers.indexOf(header);
    const index = exact === -1 ? headers.map(simplified).indexOf(simplified(header)) : exact;
    if (index === -1)
      throw invalidInput(`The file has no column “${header}”. It has: ${headers.join(', ')}.`);
    mapping[index] = name === '' ? null : fieldNamed(collection, name);
  }
  return mapping;
}

/** The field that a name stands for, in any letter case and spacing. */
export function fieldNamed(collection: Collection, name: string): string {
  const target = findTarget(importFieldsOf(collection), name);
  if (!target) throw invalidInput(`${collection.name} has no field ${name}.`);
  return target.name;
}

/** With nobody to read the dry run, a key column under another name would make a copy of every record. */
export function checkKeyIsNotAstray(collection: Collection, sheet: Sheet, mapping: Mapping): void {
  for (const key of unmappedKeyFields(collection, mapping)) {
    const stray = unmatchedHeaders(sheet, mapping).find(
      (header) => simplified(header).endsWith(simplified(key)) || KEY_WORD.test(header),
    );
    if (stray === undefined) continue;
    throw invalidInput(
      `Nothing was written, as “${stray}” may be the key. Add --map '${stray}=${key}' if it is, or --map '${stray}=' to leave it out.`,
    );
  }
}
