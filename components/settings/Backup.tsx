import { Download, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { download } from '@/components/ui/download';
import { FileButton } from '@/components/ui/FileButton';
import { Cluster, Section } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import styles from './Settings.module.css';
import { useRestore } from './useRestore';

export function Backup(): ReactElement {
  const toasts = useToasts();
  const [withSecrets, setWithSecrets] = useState(false);
  const restore = useRestore('Restore', 'Restored.');

  async function save(): Promise<void> {
    const name = `graphdeck-backup-${new Date().toISOString().slice(0, 10)}${withSecrets ? '-with-secrets' : ''}.json`;
    download(name, await call('backup.create', { withSecrets }));
  }

  return (
    <Section title="Backup">
      <Cluster>
        <Button icon={Download} onClick={() => save().catch(toasts.fail)}>
          Download a backup
        </Button>
        <FileButton
          icon={Upload}
          accept=".json"
          aria-busy={restore.isPending}
          onPick={(file) => restore.mutate({ file })}
        >
          Restore from a file
        </FileButton>
      </Cluster>
      <p className={styles.quiet}>
        Everything but bulk jobs and what a host can give again. Drafts and changes hold records’ values, so
        keep the file as safe as your data.
      </p>
      <Checkbox
        label="Include secrets"
        hint="Tokens, passwords and header values, in plain text. Those kept only until the browser closes are left out."
        checked={withSecrets}
        onChange={setWithSecrets}
      />
      {restore.error && <FailureNotice error={restore.error} />}
    </Section>
  );
}
