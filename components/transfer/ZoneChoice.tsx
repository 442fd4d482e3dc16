import type { ReactElement } from 'react';
import { Dropdown } from '@/components/ui/Dropdown';
import { Labelled } from '@/components/ui/Labelled';
import { Notice } from '@/components/ui/Notice';
import type { ConventionQuestion } from '@/lib/features/transfer/import/findings';
import { localZone } from '@/lib/values/days';

interface Props {
  question: ConventionQuestion;
  zone: string | undefined;
  onChange: (zone: string) => void;
}

export function ZoneChoice({ question: { text, row, column }, zone, onChange }: Props): ReactElement {
  const zones = [...new Set([localZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Notice tone={zone ? 'info' : 'warning'}>
      <Labelled
        label="Time zone of the file"
        hint={`${text}, in row ${row} of “${column}”, names none, and the field needs one.`}
      >
        {(control) => (
          <Dropdown
            {...control}
            options={zones.map((value) => ({ value, label: value }))}
            value={zone ?? null}
            onChange={onChange}
          />
        )}
      </Labelled>
    </Notice>
  );
}
