import { Unplug } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { ProductionBanner } from '@/components/hosts/ProductionBanner';
import { useParameters } from '@/components/state/hashLocation';
import { ButtonLink } from '@/components/ui/Button';
import { Placeholder } from '@/components/ui/Placeholder';
import { routes, withParameters } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';

interface Props {
  /** The host that the URL names, or else the active one. */
  host: Host | undefined;
  hasHosts: boolean;
  children: (host: Host) => ReactNode;
}

/** Shows a view only once its URL names a host, so that changing the active host cannot change the view's. */
export function OnHost({ host, hasHosts, children }: Props): ReactElement {
  const [path] = useLocation();
  const parameters = useParameters();

  if (!host) {
    if (!hasHosts) return <Redirect to={routes.hosts()} replace />;
    return (
      <Placeholder
        icon={Unplug}
        title="This host is not here"
        text="It was removed, or the link is from another browser."
      >
        <ButtonLink href={`#${routes.hosts()}`}>Choose a host</ButtonLink>
      </Placeholder>
    );
  }
  if (!parameters.has('host')) {
    return (
      <Redirect to={withParameters(path, { host: host.id, ...Object.fromEntries(parameters) })} replace />
    );
  }
  return (
    <>
      <ProductionBanner host={host} />
      {children(host)}
    </>
  );
}
