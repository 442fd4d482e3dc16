import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '@/components/feedback/Loaded';
import { useParameters } from '@/components/state/hashLocation';
import { PageHeader } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import { type HostList as Hosts, newHost } from '@/lib/session/host/host';
import { HostForm } from './HostForm';
import { HostList } from './HostList';

/** The list of hosts, or the form for one. `hostId` is `new` for one to be added. */
export function HostsPage({ hostId, hosts }: { hostId: string | undefined; hosts: Hosts }): ReactElement {
  const [, navigate] = useLocation();
  const parameters = useParameters();
  // A new host's form stays as it is while saving moves it to that host's route, and starts afresh after.
  const [adding, setAdding] = useState(() => ({ blank: newHost(), isSaved: false }));
  // The first host can reach the list before its form hears that it was saved, and must not close that form.
  const [isFirst, setIsFirst] = useState(false);
  if (!hostId && hosts.hosts.length === 0 && !isFirst) setIsFirst(true);
  if (hostId && isFirst) setIsFirst(false);
  const isAdding = isFirst || hostId === 'new' || hostId === adding.blank.id;
  if (adding.isSaved && hostId !== adding.blank.id) setAdding({ blank: newHost(), isSaved: false });

  function onSaved(): void {
    navigate(routes.host(adding.blank.id), { replace: true });
    setAdding({ ...adding, isSaved: true });
  }

  if (!isAdding)
    return hostId ? <EditHost key={hostId} hostId={hostId} hosts={hosts} /> : <HostList {...hosts} />;
  const initial = { ...adding.blank, endpoint: parameters.get('endpoint') ?? '' };
  return (
    <>
      <PageHeader title="Connect a host" />
      <HostForm key={initial.id} initial={initial} isFirst={hosts.hosts.length === 0} onSaved={onSaved} />
    </>
  );
}

function EditHost({ hostId, hosts }: { hostId: string; hosts: Hosts }): ReactElement {
  // Not kept once the form closes, as it holds the secrets.
  const stored = useQuery({
    queryKey: ['host', hostId],
    queryFn: () => call('hosts.read', { hostId }),
    gcTime: 0,
  });
  return (
    <Loaded query={stored} label="Opening the host…">
      {({ host, lacksSecrets }) => (
        <>
          <PageHeader title={(hosts.hosts.find(({ id }) => id === hostId) ?? host).name} />
          <HostForm initial={host} lacksSecrets={lacksSecrets} />
        </>
      )}
    </Loaded>
  );
}
