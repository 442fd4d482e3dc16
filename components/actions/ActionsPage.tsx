import { Zap } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { ButtonLink } from '@/components/ui/Button';
import { ListLink } from '@/components/ui/ListLink';
import { PageHeader } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { SearchInput } from '@/components/ui/SearchInput';
import { routes } from '@/lib/features/navigation/routes';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { grouped } from '@/lib/values/counted';
import { ActionForm } from './ActionForm';
import styles from './Actions.module.css';

export default function ActionsPage({ actionId }: { actionId: string | undefined }): ReactElement {
  const { host, model } = useApi();
  const [search, setSearch] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useShortcut('search', () => input.current?.select());

  const action = model.actions.find(({ id }) => id === actionId);
  const found = model.actions.filter(({ id, name }) => holdsWords([id, name], search));

  if (model.actions.length === 0) {
    return (
      <>
        <PageHeader title="Actions" />
        <Placeholder
          icon={Zap}
          title="This API has no mutations"
          text="Some APIs show them only once you sign in."
        >
          <ButtonLink href={`#${routes.host(host.id)}`}>Edit the host</ButtonLink>
        </Placeholder>
      </>
    );
  }
  return (
    <>
      <PageHeader title="Actions" detail={grouped(model.actions.length)} />
      <div className={styles.split}>
        <nav aria-label="Actions">
          <SearchInput ref={input} label="Find an action" value={search} onChange={setSearch} />
          <ul>
            {found.map(({ id, name }) => (
              <li key={id}>
                <ListLink href={`#${routes.actions(host.id, id)}`} title={name} isCurrent={id === actionId}>
                  <span>{name}</span>
                </ListLink>
              </li>
            ))}
          </ul>
          {found.length === 0 && <p>Nothing matches.</p>}
        </nav>
        {action ? (
          <section aria-label={action.name}>
            <h2>
              {action.name} <code>{action.id}</code>
            </h2>
            <ActionForm key={action.id} action={action} />
          </section>
        ) : (
          <Placeholder
            icon={Zap}
            title={actionId ? `The schema has no mutation ${actionId}` : 'Choose an action'}
            text="Every mutation in the schema has a form here."
          />
        )}
      </div>
    </>
  );
}
