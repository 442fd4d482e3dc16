import { type ReactElement, useEffect } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useParameters } from '@/components/state/hashLocation';
import { PageBody, PageHeader } from '@/components/ui/Page';
import type { Settings } from '@/lib/features/settings/settings';
import { Appearance } from './Appearance';
import { Backup } from './Backup';
import { Branding } from './Branding';
import { Logos } from './Logos';
import { Permissions } from './Permissions';
import { PinList } from './PinList';
import { Sharing } from './Sharing';
import { StorageUse } from './StorageUse';
import { useEditedSettings, useStoredSettings } from './useEditedSettings';

export default function SettingsPage(): ReactElement {
  return (
    <>
      <PageHeader title="Settings" detail="Changes are saved as you make them." />
      <Loaded query={useStoredSettings()} label="Opening the settings…">
        {(stored) => <Sections stored={stored} />}
      </Loaded>
    </>
  );
}

function Sections({ stored }: { stored: Settings }): ReactElement {
  const edited = useEditedSettings(stored);
  const section = useParameters().get('section');
  useEffect(() => {
    if (section)
      document
        .querySelector(`section[aria-label="${CSS.escape(section)}"]`)
        ?.scrollIntoView({ block: 'center' });
  }, [section]);
  return (
    <PageBody>
      <Appearance {...edited} />
      <PinList />
      <Branding {...edited} />
      <Logos {...edited} />
      <Backup />
      <Sharing />
      <StorageUse />
      <Permissions />
    </PageBody>
  );
}
