import { Braces, ClipboardPaste, Copy, CopyPlus, Ellipsis, Pencil, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { PinQueryItems } from '@/components/pins/PinQueryItems';
import { IconButton } from '@/components/ui/Button';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/Menu';
import { call } from '@/lib/extension/messaging/call';
import { nameOf, newTab, type QueryTab } from '@/lib/features/workbench/query';
import { RenameDialog } from './RenameDialog';
import { HostVariablesDialog } from './request/HostVariablesDialog';
import { CopyDialog } from './share/CopyDialog';
import { PasteCurlDialog } from './share/PasteCurlDialog';
import { useLibrary, useStore, useWorkbench } from './state/workbench';
import type { Running } from './useRun';

export function TabMenu({ tab, running }: { tab: QueryTab; running: Running }): ReactElement {
  const { host, state } = useWorkbench();
  const { tabs } = state;
  const { closed } = useStore(tabs);
  const saved = useLibrary().data?.operations.find(({ id }) => id === tab.saved?.id);
  const ask = useAsk();
  const toasts = useToasts();

  function copyAs(): void {
    try {
      const chosen = running.submission();
      ask<void>((close) => (
        <CopyDialog
          hostId={host.id}
          spell={(withSecrets) => call('query.spell', { hostId: host.id, ...chosen, withSecrets })}
          onClose={close}
        />
      ));
    } catch (error) {
      toasts.fail(error);
    }
  }

  async function rename(): Promise<void> {
    const name = await ask<string | undefined>((answer) => (
      <RenameDialog name={nameOf(tab)} answer={answer} />
    ));
    if (name !== undefined) tabs.edit(tab.id, { name });
  }

  return (
    <Menu align="end" trigger={<IconButton icon={Ellipsis} label="More" />}>
      <MenuItem icon={Copy} onSelect={copyAs}>
        Copy as a command…
      </MenuItem>
      <MenuItem
        icon={ClipboardPaste}
        onSelect={() => ask<void>((close) => <PasteCurlDialog onClose={close} />)}
      >
        Paste a curl command…
      </MenuItem>
      <MenuItem
        icon={Braces}
        onSelect={() => ask<void>((close) => <HostVariablesDialog host={host} onClose={close} />)}
      >
        Host variables…
      </MenuItem>
      {saved && <PinQueryItems hostId={host.id} saved={saved} />}
      <MenuSeparator />
      <MenuItem icon={Pencil} onSelect={rename}>
        Rename the tab…
      </MenuItem>
      <MenuItem icon={CopyPlus} onSelect={() => tabs.add(newTab(tab.query, '', running.chosenName()))}>
        Duplicate the tab
      </MenuItem>
      <MenuItem icon={Undo2} disabled={closed.length === 0} onSelect={() => tabs.reopen()}>
        Reopen the closed tab
      </MenuItem>
    </Menu>
  );
}
