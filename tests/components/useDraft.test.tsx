import { renderHook, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { tellOtherForms } from '@/components/editing/draftChannel';
import { useDraft } from '@/components/editing/useDraft';
import { draftOf, editsFor, NO_EDITS } from '@/lib/features/editing/edits';

const TYPES = { enums: {}, inputs: {} };
const FIELDS = [{ name: 'settings', type: { kind: 'json', scalar: 'JSON', nullable: true } }];

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
vi.mock('@/components/state/Api', () => ({
  useApi: () => ({ host: { id: 'shop' }, model: { types: TYPES } }),
}));

it('fills the secrets in another form’s edit from the record as it is now, not as it was opened', async () => {
  const { result, rerender } = renderHook((record) => useDraft({ draftId: 'draft' }, null, FIELDS, record), {
    initialProps: { settings: { apiKey: 'old', retries: 1 } },
  });
  const reread = { settings: { apiKey: 'new', retries: 1 } };
  rerender(reread);

  const edited = { settings: { apiKey: 'new', retries: 2 } };
  const edit = draftOf(editsFor(edited, reread, NO_EDITS), ['settings'], FIELDS, TYPES);
  tellOtherForms({ hostId: 'shop', draftId: 'draft', formId: 'other' }, { touched: ['settings'], edit });

  await waitFor(() => expect(result.current.source).toBe('another form'));
  expect(result.current.values).toEqual(edited);
});
