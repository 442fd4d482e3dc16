import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { browser } from 'wxt/browser';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { useHosts } from '@/components/state/useHosts';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Page';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { Row, Rows } from './Rows';

/** The sites that Graphdeck may reach. */
export function Permissions(): ReactElement {
  const toasts = useToasts();
  const hosts = useHosts().data?.hosts ?? [];
  const granted = useQuery({
    queryKey: ['permissions'],
    queryFn: () => browser.permissions.getAll(),
    gcTime: 0,
  });
  const builtIn: string[] = browser.runtime.getManifest().host_permissions ?? [];

  function usersOf(origin: string): string {
    const names = hosts
      .filter(({ endpoint }) => permissionPatternOf(endpoint) === origin)
      .map(({ name }) => name);
    return names.length > 0 ? `Used by ${names.join(', ')}.` : 'No host has this address.';
  }

  async function revoke(origin: string): Promise<void> {
    const sockets = granted.data?.origins?.filter((one) => one === origin.replace(/^http/, 'ws')) ?? [];
    await browser.permissions.remove({ origins: [origin, ...sockets] }).catch(toasts.fail);
    await granted.refetch();
  }

  return (
    <Section title="Permissions">
      <Loaded query={granted} label="Asking the browser…">
        {({ origins = [] }) => (
          <Rows>
            {origins
              .filter((origin) => !isOfSockets(origin, origins))
              .map((origin) =>
                builtIn.includes(origin) ? (
                  <Row key={origin} name={<code>{origin}</code>} detail="This machine. Granted at install." />
                ) : (
                  <Row key={origin} name={<code>{origin}</code>} detail={usersOf(origin)}>
                    <Button size="small" aria-label={`Revoke ${origin}`} onClick={() => revoke(origin)}>
                      Revoke
                    </Button>
                  </Row>
                ),
              )}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

/** Chrome lists a site's sockets apart. They are shown and revoked as a part of the site. */
function isOfSockets(origin: string, all: string[]): boolean {
  const ofSite = [origin.replace(/^ws/, 'http'), origin.replace(/^wss?/, '*')];
  return origin.startsWith('ws') && ofSite.some((one) => all.includes(one));
}
