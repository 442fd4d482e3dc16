import { describe, expect, it } from 'vitest';
import {
  draftOf,
  editedValues,
  editsAfter,
  editsFor,
  editsIn,
  NO_EDITS,
  patchedDraft,
} from '@/lib/features/editing/edits';
import { checkFields } from '@/lib/values/check';
import { unparsed } from '@/lib/values/unparsed';

const NO_TYPES = { enums: {}, inputs: {} };
const field = (name, kind = 'text') => ({ name, type: { kind, scalar: 'String', nullable: true } });

it('tells left out, null and empty apart', () => {
  const initial = { a: 'x', b: 'x', c: 'x', d: 'x' };
  const values = { b: null, c: '', d: 'x' };
  const edits = editsFor(values, initial, NO_EDITS);
  expect(edits.fields.sort()).toEqual(['a', 'b', 'c']);
  expect(editedValues(initial, edits)).toStrictEqual(values);
});

it('remembers what a field held when it was first touched, however often the record is read again', () => {
  const first = editsFor({ a: 'mine', b: 1 }, { a: 'old', b: 1 }, NO_EDITS);
  const reread = { a: 'theirs', b: 2 };
  expect(editedValues(reread, first)).toEqual({ a: 'mine', b: 2 });
  expect(editsFor({ a: 'mine!', b: 2 }, reread, first).opened).toEqual({ a: 'old' });
});

it('keeps what was typed while a save was on its way', () => {
  const saved = editsFor({ a: 'one', b: 'one' }, { a: '', b: '' }, NO_EDITS);
  const now = editsFor({ a: 'one', b: 'one two' }, { a: '', b: '' }, saved);
  expect(editsAfter(saved.values, now)).toEqual({
    fields: ['b'],
    values: { b: 'one two' },
    opened: { b: 'one' },
  });
});

it('keeps secrets, old and new, out of a draft', () => {
  const edits = editsFor({ name: 'Ada', password: 'new' }, { name: '', password: 'old' }, NO_EDITS);
  const draft = draftOf(edits, edits.fields, [field('name'), field('password', 'secret')], {
    enums: {},
    inputs: {},
  });
  expect(draft).toEqual({
    fields: ['name'],
    values: { name: 'Ada' },
    opened: { name: '' },
    at: expect.any(Number),
  });
});

describe.each([
  ['as itself', (json) => json],
  ['inside a string', (json) => JSON.stringify(json)],
  ['half typed', (json) => unparsed(JSON.stringify(json).slice(0, -1), 'This is not valid JSON.')],
])('a secret in free-form JSON, %s', (_form, spelled) => {
  const form = [{ name: 'servers', type: { kind: 'json', scalar: 'JSON', nullable: true } }];
  const [mail, files] = [{ password: 'hush-mail' }, { password: 'hush-files' }];
  const initial = { servers: [mail, files] };
  const drafted = (servers) =>
    draftOf(editsFor({ servers: spelled(servers) }, initial, NO_EDITS), ['servers'], form, NO_TYPES);

  it('is not stored, and comes back from the record wherever it was moved to', () => {
    const draft = drafted([files, { port: 25 }, mail]);
    expect(JSON.stringify(draft)).not.toContain('hush');
    expect(editsIn(draft, initial)).toEqual({
      fields: ['servers'],
      values: { servers: spelled([files, { port: 25 }, mail]) },
      opened: initial,
    });
  });

  it.each([
    ['it was newly typed', [{ password: 'hush-new' }], initial],
    ['the record has changed since', [files], { servers: [{ password: 'hush-other' }, mail, files] }],
  ])('cannot be saved from the draft if %s', (_reason, servers, record) => {
    const { values } = editsIn(drafted(servers), record);
    expect(JSON.stringify(values)).not.toContain('hush');
    expect(checkFields(form, values, NO_TYPES)).toHaveLength(1);
  });
});

it('lets two tabs add to one draft, and drop only their own part', () => {
  const edit = (name) => ({ fields: [name], values: { [name]: 1 }, opened: { [name]: 0 }, at: 1 });
  const both = patchedDraft(edit('a'), { touched: ['b'], edit: edit('b') });
  expect(both.values).toEqual({ a: 1, b: 1 });
  expect(patchedDraft(both, { touched: ['a'], edit: { ...NO_EDITS, at: 1 } })).toEqual(edit('b'));
  expect(patchedDraft(both, { touched: ['a', 'b'], edit: { ...NO_EDITS, at: 1 } })).toBeUndefined();
});
