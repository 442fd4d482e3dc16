import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { Loaded } from '@/components/feedback/Loaded';
import { useParameters } from '@/components/state/hashLocation';
import { queryKeys } from '@/components/state/queryClient';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import { type Host, newHost } from '@/lib/session/host/host';
import { endpointOf, isLoopback } from '@/lib/transport/endpoint';
import { invalidInput } from '@/lib/values/failure';

/** Where `graphdeck start` sends the browser: connects the server that it names, then shows its data. */
export function ConnectLocal(): ReactElement {
  const parameters = useParameters();
  const queryClient = useQueryClient();
  const connected = useQuery({
    queryKey: ['connect', String(parameters)],
    gcTime: 0,
    async queryFn() {
      const hostId = await connectLocal(parameters);
      await queryClient.refetchQueries({ queryKey: queryKeys.hosts() });
      return hostId;
    },
  });
  return (
    <Loaded query={connected} label="Connecting…">
      {(hostId) => <Redirect to={routes.data(hostId)} replace />}
    </Loaded>
  );
}

async function connectLocal(parameters: URLSearchParams): Promise<string> {
  const endpoint = endpointOf(parameters.get('endpoint') ?? '');
  if (!isLoopback(endpoint)) throw invalidInput('Only a server on this machine is connected without asking.');

  // The id stays when the port moves, and its prefix keeps a link from redirecting a host the user added.
  const hostId = `served-${parameters.get('id')}`;
  const { hosts } = await call('hosts.list', undefined);
  const known: Host = hosts.some(({ id }) => id === hostId)
    ? (await call('hosts.read', { hostId })).host
    : { ...newHost(hostId), name: parameters.get('name') ?? new URL(endpoint).host };
  const token = parameters.get('token');

  await call('hosts.save', { ...known, endpoint, ...(token && { signIn: { type: 'bearer', token } }) });
  await call('hosts.connect', { hostId });
  await call('hosts.activate', { hostId });
  return hostId;
}
