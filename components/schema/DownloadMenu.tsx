import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { call } from '@/lib/extension/messaging/call';
import { asIntrospection, asSdl } from '@/lib/features/schema/schemaFile';
import type { Host } from '@/lib/session/host/host';
import { invalidInput } from '@/lib/values/failure';

const FORMATS = [
  { label: 'SDL', extension: 'graphql', type: 'application/graphql', spell: asSdl },
  { label: 'Introspection JSON', extension: 'json', type: 'application/json', spell: asIntrospection },
];

export function DownloadMenu({ host }: { host: Host }): ReactElement {
  const toasts = useToasts();

  async function save({ extension, type, spell }: (typeof FORMATS)[number]): Promise<void> {
    const stored = await call('schema.text', { hostId: host.id });
    if (!stored) throw invalidInput('The schema is no longer stored. Reload it.');
    const name = `${new URL(host.endpoint).hostname}-schema.${extension}`;
    download(name, new Blob([spell(await stored.text())], { type }));
  }

  return (
    <Menu align="end" trigger={<Button icon={Download}>Download</Button>}>
      {FORMATS.map((format) => (
        <MenuItem key={format.label} onSelect={() => save(format).catch(toasts.fail)}>
          {format.label}
        </MenuItem>
      ))}
    </Menu>
  );
}
