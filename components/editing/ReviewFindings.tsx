import type { ReactElement } from 'react';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useApi } from '@/components/state/Api';
import { Notice } from '@/components/ui/Notice';
import { findResource } from '@/lib/model/lookup';
import { formValues } from '@/lib/operations/form';
import type { Review } from '@/lib/session/writes/review';
import { only } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';
import { ValuesTable } from './ValuesTable';

/** The values that did not take, those that also changed, and the twins of a new record. */
export function ReviewFindings({ review }: { review: Review }): ReactElement {
  const { model } = useApi();
  const { hrefOf } = useFields();
  const { address, before, after, notSaved, alsoChanged, twins, faults } = review;
  const resource = address ? findResource(model, address.collection) : undefined;
  const earlier = { ...before, ...(resource && before && formValues(model, resource, 'update', before)) };

  return (
    <>
      {faults.map((fault) => (
        <Notice key={fault} tone="warning">
          {fault}
        </Notice>
      ))}
      <ValuesTable
        caption="Not saved as sent"
        resource={resource}
        names={Object.keys(notSaved)}
        sides={{ Sent: notSaved, 'The server holds': only(after, (name) => after[name] !== notSaved[name]) }}
      />
      <ValuesTable
        caption="Also changed"
        resource={resource}
        names={Object.keys(alsoChanged)}
        sides={{ Before: earlier, Now: alsoChanged }}
      />
      {address &&
        twins.map((twin) => (
          <Notice key={describeKey(twin)} tone="warning">
            <p>
              A twin with the same values appeared at the same time:{' '}
              <a href={hrefOf(address.collection, twin)}>
                {[twin.label, `(${describeKey(twin)})`].join(' ').trim()}
              </a>
              . A browser sends a request again by itself when its connection drops.
            </p>
          </Notice>
        ))}
    </>
  );
}
