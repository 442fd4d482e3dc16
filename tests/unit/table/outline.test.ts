import { expect, it } from 'vitest';
import { sectionsOf } from '@/lib/features/curation/outline';

it('an outline outlives a schema: what is gone is dropped, and what is new joins no group', () => {
  const outline = [{ name: 'b' }, { heading: 'Old' }, { name: 'gone' }, { heading: 'Kept' }, { name: 'a' }];
  expect(sectionsOf(['a', 'b', 'new'], String, outline)).toEqual([
    { heading: undefined, items: ['b', 'new'] },
    { heading: 'Kept', items: ['a'] },
  ]);
});
