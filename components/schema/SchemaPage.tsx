import type { GraphQLSchema } from 'graphql';
import { GitCompare, RotateCw, SearchX } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { NoSchema } from '@/components/hosts/NoSchema';
import { ReloadSchemaButton } from '@/components/hosts/ReloadSchemaButton';
import { useParameters } from '@/components/state/hashLocation';
import { useNow } from '@/components/state/useNow';
import { useSchemaAbout } from '@/components/state/useSchemaAbout';
import { ButtonLink } from '@/components/ui/Button';
import { PageHeader } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { useSchema } from '@/components/workbench/state/useSchema';
import { referencesOf, type TypeReference } from '@/lib/features/schema/references';
import type { SchemaInfo } from '@/lib/features/stored/specs/schemas';
import type { Host } from '@/lib/session/host/host';
import { describeAge } from '@/lib/values/describeAge';
import { ChangeCount } from './ChangeCount';
import { DownloadMenu } from './DownloadMenu';
import { Finder } from './Finder';
import { changesHref, SchemaHost } from './links';
import { Overview } from './Overview';
import styles from './Schema.module.css';
import { SchemaChanges } from './SchemaChanges';
import { TypeView } from './TypeView';

interface Props {
  host: Host;
  typeName: string | undefined;
}

export default function SchemaPage({ host, typeName }: Props): ReactElement {
  const built = useSchema(host);
  const info = useSchemaAbout(host).data?.info;
  return (
    <Loaded query={built} label="Opening the schema…" hostId={host.id}>
      {(schema) =>
        schema ? (
          <SchemaHost value={host.id}>
            <PageHeader title="Schema" detail={info && <Provenance {...info} />}>
              <ButtonLink icon={GitCompare} href={changesHref(host.id)}>
                What changed <ChangeCount host={host} />
              </ButtonLink>
              <DownloadMenu host={host} />
              <ReloadSchemaButton hostId={host.id} icon={RotateCw}>
                Reload
              </ReloadSchemaButton>
            </PageHeader>
            <div className={styles.split}>
              <Finder schema={schema} current={typeName} />
              <Article host={host} typeName={typeName} schema={schema} />
            </div>
          </SchemaHost>
        ) : (
          <NoSchema host={host} />
        )
      }
    </Loaded>
  );
}

function Article(props: Props & { schema: GraphQLSchema }): ReactElement {
  const references = useMemo(() => referencesOf(props.schema), [props.schema]);
  // Keyed, so that each type opens at its top.
  return (
    <article key={props.typeName} className={styles.article}>
      <Content {...props} references={references} />
    </article>
  );
}

function Content({
  host,
  typeName,
  schema,
  references,
}: Props & { schema: GraphQLSchema; references: TypeReference[] }): ReactElement {
  const parameters = useParameters();
  const about = useSchemaAbout(host);
  const type = typeName && schema.getType(typeName);

  if (type)
    return <TypeView schema={schema} references={references} type={type} field={parameters.get('field')} />;
  if (typeName) {
    return (
      <Placeholder
        icon={SearchX}
        title={`The schema has no type ${typeName}`}
        text="It may have been renamed or removed."
      >
        <ButtonLink href={changesHref(host.id)}>See what changed</ButtonLink>
      </Placeholder>
    );
  }
  if (parameters.get('view') !== 'changes')
    return <Overview schema={schema} flaws={about.data?.info?.flaws ?? []} />;
  return (
    <Loaded query={about} label="Opening the changes…">
      {({ history }) => <SchemaChanges hostId={host.id} history={history} />}
    </Loaded>
  );
}

function Provenance({ source, loadedAt }: SchemaInfo): string {
  return `${source === 'file' ? 'From a file, read' : 'Read'} ${describeAge(loadedAt, useNow())}`;
}
