import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import { CLEARABLE_KINDS, type ClearableKind } from '@/lib/features/settings/usage';
import { describeSize } from '@/lib/values/describeSize';
import { Row, Rows } from './Rows';

const KINDS: Record<ClearableKind, { name: string; loss: string }> = {
  schemas: {
    name: 'Schemas',
    loss: 'Can be read again from each host. One that a file gave, or a pin needs, is kept.',
  },
  history: { name: 'History', loss: 'What was run or opened lately. Saved queries are kept.' },
  changes: { name: 'Changes', loss: 'The record of your writes. Once cleared, they cannot be undone.' },
  drafts: { name: 'Drafts', loss: 'Edits that have not been saved to their host.' },
};

export function StorageUse(): ReactElement {
  const confirm = useConfirm();
  const toasts = useToasts();
  const usage = useQuery({ queryKey: ['usage'], queryFn: () => call('storage.usage', undefined), gcTime: 0 });

  async function clear(kind: ClearableKind): Promise<void> {
    const title = `Clear the ${kind} of every host?`;
    if (!(await confirm({ title, verb: 'Clear', danger: true, body: <p>{KINDS[kind].loss}</p> }))) return;
    await call('storage.clear', { kind }).catch(toasts.fail);
    await usage.refetch();
  }

  return (
    <Section title="Storage">
      <Loaded query={usage} label="Measuring…">
        {(bytes) => (
          <Rows>
            <Row name="Your work" detail="Hosts, views, queries, pins, bulk jobs and settings.">
              <data value={bytes.work}>{describeSize(bytes.work)}</data>
            </Row>
            {CLEARABLE_KINDS.map((kind) => (
              <Row key={kind} name={KINDS[kind].name} detail={KINDS[kind].loss}>
                <Button
                  size="small"
                  aria-label={`Clear the ${kind}`}
                  disabled={bytes[kind] === 0}
                  onClick={() => clear(kind)}
                >
                  Clear
                </Button>
                <data value={bytes[kind]}>{describeSize(bytes[kind])}</data>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
