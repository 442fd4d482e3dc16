import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { LanguageSwitcher } from '@/components/languages/LanguageSwitcher';
import { useLanguages } from '@/components/languages/useLanguages';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import type { Editable } from '@/lib/features/editing/writer';
import { languageArgumentOf } from '@/lib/model/languages';
import type { VariantArgument } from '@/lib/model/types';
import type { Address, Variant } from '@/lib/operations/address';
import { addressText } from '@/lib/operations/address';
import type { Language } from '@/lib/operations/languages';
import { languageOf, loadPresentLanguages } from '@/lib/operations/languages';
import { own } from '@/lib/values/json';
import { NewVariantForm } from './NewVariantForm';
import styles from './Record.module.css';
import type { RecordViewProps } from './RecordView';
import { RecordView } from './RecordView';
import { useRecord } from './useRecord';

interface Props extends RecordViewProps {
  /** Opens the same record in another variant. */
  onVariant: (variant: Variant) => void;
}

/** A record. Where an argument chooses its language, it has the switcher above it and can have another beside it. */
export function RecordInLanguages(props: Props): ReactElement {
  const argument = languageArgumentOf(props.resource);
  return argument ? <InLanguages {...props} argument={argument} /> : <RecordView {...props} />;
}

function InLanguages({ argument, onVariant, ...view }: Props & { argument: VariantArgument }): ReactElement {
  const { resource, address, record } = view;
  const { host, model } = useApi();
  const offered = useLanguages(argument.type);
  const [compared, setCompared] = useState<Language>();
  const { data: present } = useQuery({
    queryKey: queryKeys.data(host.id, 'present', addressText(address), offered),
    enabled: offered !== undefined,
    gcTime: 0,
    queryFn: async ({ signal }) =>
      (await loadPresentLanguages(
        { model, execute: executeOn(host.id, { signal }) },
        address,
        argument,
        offered ?? [],
      )) ?? null,
  });

  const value = own(address.variant, argument.name) ?? own(record.data?.row ?? {}, argument.field ?? '');
  const current = value === undefined || value === null ? undefined : languageOf(value);
  const addressIn = ({ value: other }: Language): Address => ({
    ...address,
    variant: { ...address.variant, [argument.name]: other },
  });
  const source = compared ?? present?.find(({ code }) => code !== current?.code);
  const missing = current && source && resource.update && (
    <NewVariantForm
      {...{ resource, address }}
      language={current}
      source={{ ...addressIn(source), name: source.name }}
    />
  );

  return (
    <>
      <div className={styles.languages}>
        {offered && present !== undefined && (
          <LanguageSwitcher
            {...{ current, offered, compared }}
            present={present ?? undefined}
            onChange={(language) => onVariant(addressIn(language).variant)}
            onCompare={setCompared}
          />
        )}
      </div>
      <div className={styles.columns} data-side-by-side={compared && ''}>
        {compared && (
          <Beside
            key={compared.code}
            resource={resource}
            address={addressIn(compared)}
            name={compared.name}
          />
        )}
        <section aria-label={compared && (current?.name ?? 'Default language')}>
          {compared && <h3>{current?.name ?? 'Default language'}</h3>}
          <RecordView {...view} missing={missing} />
        </section>
      </div>
    </>
  );
}

function Beside({ name, ...source }: { resource: Editable; address: Address; name: string }): ReactElement {
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <RecordView {...source} record={useRecord(source)} />
    </section>
  );
}
