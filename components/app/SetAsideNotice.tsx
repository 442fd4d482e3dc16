import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { queryKeys } from '@/components/state/queryClient';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Notice } from '@/components/ui/Notice';
import { Cluster } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import { holdsSecrets } from '@/lib/features/stored/keys';
import styles from './App.module.css';

const MAX_NAMED = 10;

/** Tells of stored data that could not be opened, and lets the user take it away. */
export function SetAsideNotice(): ReactNode {
  const { data: items = [] } = useQuery({
    queryKey: queryKeys.setAside(),
    queryFn: () => call('setAside.list', undefined),
  });
  const confirm = useConfirm();
  const toasts = useToasts();
  if (items.length === 0) return null;

  async function discard(): Promise<void> {
    const question = { title: 'Discard what was set aside?', verb: 'Discard', danger: true };
    if (
      await confirm({ ...question, body: <p>It cannot be brought back. Export it first if in doubt.</p> })
    ) {
      await call('setAside.discard', { ids: items.map(({ id }) => id) }).catch(toasts.fail);
    }
  }

  function save(): void {
    call('setAside.file', undefined).then((file) => download('graphdeck-set-aside.json', file), toasts.fail);
  }

  const names = items.slice(0, MAX_NAMED).map(({ key, problem }) => `${key} (${problem})`);
  return (
    <Notice tone="warning" className={styles.notice}>
      <p>
        Some stored data could not be opened, and was set aside as it was: {names.join(', ')}
        {items.length > MAX_NAMED && ` and ${items.length - MAX_NAMED} more`}.
      </p>
      <Cluster>
        <Button size="small" onClick={save}>
          {items.some(({ key }) => holdsSecrets(key)) ? 'Export it, with its secrets' : 'Export it'}
        </Button>
        <Button size="small" onClick={discard}>
          Discard it
        </Button>
      </Cluster>
    </Notice>
  );
}
