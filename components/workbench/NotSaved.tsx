import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Notice } from '@/components/ui/Notice';
import { Cluster } from '@/components/ui/Page';
import { nameOf } from '@/lib/features/workbench/query';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import { failureOf } from '@/lib/values/failure';
import styles from './state/Query.module.css';
import { useStore, useWorkbench } from './state/workbench';

/** Stays for as long as edits cannot be stored. */
export function NotSaved(): ReactNode {
  const { state } = useWorkbench();
  const { tabs, error } = useStore(state.tabs);
  if (!error || !state.tabs.hasUnstoredEdits) return null;

  async function exportTabs(): Promise<void> {
    // It brings the validator with it, which would slow every opening of the workbench.
    const { libraryFileOf } = await import('@/lib/features/workbench/libraryFile');
    const operations = tabs.map((tab) => ({
      id: tab.id,
      name: nameOf(tab),
      notes: '',
      folderId: null,
      query: withoutSecrets(tab.query),
    }));
    download('graphdeck-tabs.json', new Blob([libraryFileOf({ folders: [], operations })]));
  }

  return (
    <Notice tone="danger" className={styles.notice}>
      <Cluster>
        <p>
          <strong>Not saved.</strong> {failureOf(error).message} Your latest edits are only in this page.
        </p>
        <Button size="small" icon={Download} onClick={exportTabs}>
          Export the tabs
        </Button>
      </Cluster>
    </Notice>
  );
}
