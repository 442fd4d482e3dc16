import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import { requestHostPermission, requestPermission } from '@/lib/extension/messaging/requestPermission';
import type { SignedIn } from '@/lib/extension/messaging/signInCalls';
import { KEYS } from '@/lib/features/stored/keys';
import type { Host } from '@/lib/session/host/host';
import type { SignIn } from '@/lib/session/signIn/settings';

interface SigningIn {
  signedIn: SignedIn | null | undefined;
  isPending: boolean;
  error: Error | null;
  /** Asks for the permission that it needs, so call it straight from a click. */
  start(host: Host): void;
  forget(host: Host): void;
}

/** The sign-in of a host as its form has it. `host` is undefined while something typed is wrong. */
export function useSignIn(host: Host | undefined, isConnecting: boolean): SigningIn {
  const status = useQuery({
    // Under the hosts' key, which also changes when a host is first reached.
    queryKey: [KEYS.hosts, 'signIn', host?.id, host?.endpoint, host?.signIn, isConnecting],
    queryFn: () => (host ? call('signIn.status', host) : null),
    // Not kept once the form closes, as its key holds the secrets.
    gcTime: 0,
  });
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ work }: { signIn: SignIn; work: () => Promise<unknown> }) => work(),
    onSettled: () => status.refetch(),
    gcTime: 0,
  });

  return {
    signedIn: status.data,
    isPending,
    // A failure says nothing of settings that have been edited since.
    error: variables?.signIn === host?.signIn ? error : null,
    start(typed) {
      const { signIn } = typed;
      const asked =
        signIn.type === 'oauth' ? requestPermission(signIn.tokenUrl) : requestHostPermission(typed);
      mutate({ signIn, work: () => asked.then(() => call('signIn.start', typed)) });
    },
    forget: ({ id, signIn }) => mutate({ signIn, work: () => call('signIn.forget', { hostId: id }) }),
  };
}
