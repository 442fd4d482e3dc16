import type { ReactElement, ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { CrashBoundary } from '@/components/feedback/CrashBoundary';
import { ConnectLocal } from '@/components/hosts/ConnectLocal';
import { HostsPage } from '@/components/hosts/HostsPage';
import { WithModel } from '@/components/hosts/WithModel';
import { type OnDemand, onDemand } from '@/components/ui/onDemand';
import { Placeholder } from '@/components/ui/Placeholder';
import { Spinner } from '@/components/ui/Spinner';
import { routes } from '@/lib/features/navigation/routes';
import type { Host, HostList } from '@/lib/session/host/host';
import { OnHost } from './OnHost';

const DataPage = onDemand(() => import('@/components/data/DataPage'));
const QueryPage = onDemand(() => import('@/components/workbench/QueryPage'));
const SchemaPage = onDemand(() => import('@/components/schema/SchemaPage'));
const ActionsPage = onDemand(() => import('@/components/actions/ActionsPage'));
const ChangesPage = onDemand(() => import('@/components/changes/ChangesPage'));
const SettingsPage = onDemand(() => import('@/components/settings/SettingsPage'));

const PAGES_BY_ROUTE = new Map<string | undefined, Pick<OnDemand<never>, 'preload'>>(
  Object.entries({
    data: DataPage,
    query: QueryPage,
    schema: SchemaPage,
    actions: ActionsPage,
    changes: ChangesPage,
    settings: SettingsPage,
  }),
);

/** Loads what a page needs while the hosts are still being read. If that fails, showing the page will say so. */
export async function preloadPageAt(hash: string): Promise<void> {
  const route = /\w+/.exec(hash)?.[0];
  const hostId = new URLSearchParams(hash.split('?')[1]).get('host');
  await Promise.allSettled([
    PAGES_BY_ROUTE.get(route)?.preload(),
    route === 'query' &&
      hostId &&
      import('@/components/workbench/state/workbench').then(({ workbenchStateOf }) =>
        workbenchStateOf(hostId),
      ),
  ]);
}

const OPENING = (
  <Placeholder>
    <Spinner label="Opening…" />
  </Placeholder>
);

export function Pages({ list, host }: { list: HostList; host: Host | undefined }): ReactElement {
  return (
    <Switch>
      <Route path="/hosts/:hostId?">{({ hostId }) => <HostsPage hostId={hostId} hosts={list} />}</Route>
      <Route path="/settings">
        <SettingsPage fallback={OPENING} />
      </Route>
      <Route path="/connect" component={ConnectLocal} />
      <Route path={/^\/(data|query|schema|actions|changes)(\/|$)/}>
        <OnHost host={host} hasHosts={list.hosts.length > 0}>
          {(onHost) => <HostPages key={onHost.id} host={onHost} />}
        </OnHost>
      </Route>
      <Redirect to={routes.hosts()} replace />
    </Switch>
  );
}

function HostPages({ host }: { host: Host }): ReactElement {
  const [path] = useLocation();
  return (
    <Switch>
      <Route path="/query">
        <Guarded>
          <QueryPage host={host} fallback={OPENING} />
        </Guarded>
      </Route>
      <Route path="/schema/:typeName?">
        {({ typeName }) => (
          <Guarded>
            <SchemaPage host={host} typeName={typeName} fallback={OPENING} />
          </Guarded>
        )}
      </Route>
      <WithModel host={host}>
        <CrashBoundary key={path}>
          <Route path="/data/:resourceId?">
            {({ resourceId }) => <DataPage resourceId={resourceId} fallback={OPENING} />}
          </Route>
          <Route path="/actions/:actionId?">
            {({ actionId }) => <ActionsPage actionId={actionId} fallback={OPENING} />}
          </Route>
          <Route path="/changes">
            <ChangesPage fallback={OPENING} />
          </Route>
        </CrashBoundary>
      </WithModel>
    </Switch>
  );
}

function Guarded({ children }: { children: ReactNode }): ReactElement {
  const [path] = useLocation();
  return <CrashBoundary resetKey={path}>{children}</CrashBoundary>;
}
