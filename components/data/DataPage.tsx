import { Database, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { StaleCorrections } from '@/components/corrections/StaleCorrections';
import { CrashBoundary } from '@/components/feedback/CrashBoundary';
import { ReloadSchemaButton } from '@/components/hosts/ReloadSchemaButton';
import { useApi } from '@/components/state/Api';
import { useHashQuery } from '@/components/state/hashLocation';
import { ButtonLink } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { routes } from '@/lib/features/navigation/routes';
import { joinTablesOf } from '@/lib/model/joinTables';
import { findCollection } from '@/lib/model/lookup';
import type { Model, Resource } from '@/lib/model/types';
import { CollectionView } from './CollectionView';
import { SingletonView } from './SingletonView';

export default function DataPage({ resourceId }: { resourceId: string | undefined }): ReactElement {
  const { host, model } = useApi();
  const query = useHashQuery();
  const first = firstResourceOf(model);
  // The user may have gone elsewhere while this page's code was loading, so the path is looked at again.
  const [path] = useLocation();
  if (/^\/data\/?$/.test(path) && first) return <Redirect to={routes.data(host.id, first.id)} replace />;

  const collection = findCollection(model, resourceId ?? '');
  const singleton = model.singletons.find(({ id }) => id === resourceId);
  const plainView = (
    <ButtonLink href={`#${routes.data(host.id, resourceId)}`}>Show it without filters</ButtonLink>
  );
  return (
    <>
      <StaleCorrections />
      {collection && (
        <CrashBoundary resetKey={query} wayOut={plainView}>
          <CollectionView collection={collection} />
        </CrashBoundary>
      )}
      {!collection &&
        (singleton ? (
          <SingletonView key={singleton.id} singleton={singleton} />
        ) : (
          <NothingHere resourceId={resourceId} />
        ))}
    </>
  );
}

function NothingHere({ resourceId }: { resourceId: string | undefined }): ReactElement {
  const { host } = useApi();
  return (
    <Placeholder
      icon={resourceId ? SearchX : Database}
      title={resourceId ? `This API has no ${resourceId}` : 'No collections were found'}
      text="Some APIs show more of their schema once you sign in. If it has changed, read it again."
    >
      <Cluster>
        <ReloadSchemaButton hostId={host.id}>Read the schema again</ReloadSchemaButton>
        <ButtonLink href={`#${routes.host(host.id)}`}>Edit the host</ButtonLink>
        <ButtonLink href={`#${routes.query(host.id)}`}>Write a query</ButtonLink>
      </Cluster>
    </Placeholder>
  );
}

/** The first in the sidebar that opens without a question. */
function firstResourceOf(model: Model): Resource | undefined {
  const { collections, singletons } = model;
  const ready = collections
    .filter(
      ({ id, hidden, list }) =>
        !hidden && !joinTablesOf(model).has(id) && list.requiredArguments.length === 0,
    )
    .sort((a, b) => Number(b.favourite) - Number(a.favourite) || a.name.localeCompare(b.name));
  return ready[0] ?? collections[0] ?? singletons[0];
}
