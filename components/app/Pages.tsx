import type { ReactElement, ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { CrashBoundary } from '@/components/feedback/CrashBoundary';
import { ConnectLocal } from '@/components/hosts/ConnectLocal';
import { WithModel } from '@/components/hosts/WithModel';
import type { PageProps } from '@/components/state/pageRoute';
import { Placeholder } from '@/components/ui/Placeholder';
import { Spinner } from '@/components/ui/Spinner';
import { type Page, pageAt, pagesNeeding } from '@/lib/features/navigation/pages';
import { routes } from '@/lib/features/navigation/routes';
import type { Host, HostList } from '@/lib/session/host/host';
import { OnHost } from './OnHost';
import { PAGE_ROUTES } from './pageRoutes';

const HOST_PAGE_IDS = pagesNeeding('host', 'model').map(({ id }) => id);
const ON_HOST = new RegExp(`^/(${HOST_PAGE_IDS.join('|')})(/|$)`);

const OPENING = (
  <Placeholder>
    <Spinner label="Opening…" />
  </Placeholder>
);

/** Loads what a page needs while the hosts are still being read. If that fails, showing the page will say so. */
export async function preloadPageAt(hash: string): Promise<void> {
  const page = pageAt(hash);
  const hostId = new URLSearchParams(hash.split('?')[1]).get('host');
  await Promise.allSettled([page && PAGE_ROUTES[page.id].preload?.(hostId)]);
}

export function Pages({ list, host }: { list: HostList; host: Host | undefined }): ReactElement {
  return (
    <Switch>
      {pagesNeeding('nothing').map((page) => routeFor(page, { host, hosts: list }))}
      <Route path="/connect" component={ConnectLocal} />
      <Route path={ON_HOST}>
        <OnHost host={host} hasHosts={list.hosts.length > 0}>
          {(onHost) => <HostPages key={onHost.id} host={onHost} hosts={list} />}
        </OnHost>
      </Route>
      <Redirect to={routes.hosts()} replace />
    </Switch>
  );
}

function HostPages(props: { host: Host; hosts: HostList }): ReactElement {
  const [path] = useLocation();
  const guarded = (page: ReactNode): ReactNode => <CrashBoundary resetKey={path}>{page}</CrashBoundary>;
  return (
    <Switch>
      {pagesNeeding('host').map((page) => routeFor(page, props, guarded))}
      <WithModel host={props.host}>
        <CrashBoundary key={path}>{pagesNeeding('model').map((page) => routeFor(page, props))}</CrashBoundary>
      </WithModel>
    </Switch>
  );
}

/** Not a component, as `Switch` reads the `path` of its own children. */
function routeFor(
  { id, hasItems }: Page,
  props: Pick<PageProps, 'host' | 'hosts'>,
  wrap = (page: ReactNode): ReactNode => page,
): ReactElement {
  return (
    <Route<{ item?: string }> key={id} path={hasItems ? `/${id}/:item?` : `/${id}`}>
      {({ item }) => wrap(PAGE_ROUTES[id].render({ ...props, item, fallback: OPENING }))}
    </Route>
  );
}
