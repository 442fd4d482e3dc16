import type { ReactElement } from 'react';
import { SmallTable } from '@/components/ui/SmallTable';
import { isCreationStamp } from '@/lib/model/names';
import { isLabelledReference } from '@/lib/operations/form';
import { humanise } from '@/lib/values/humanise';
import type { Json, JsonObject, Value } from '@/lib/values/json';
import { isEmpty, isObject, objectsIn } from '@/lib/values/json';
import { keyTextOf } from '@/lib/values/reference';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { isImageAddress } from '@/lib/values/urls';
import type { ValueType } from '@/lib/values/valueType';
import styles from './LaidOut.module.css';
import type { ValueProps } from './shared/widget';
import { ValueView } from './ValueView';

const MAX_DEPTH = 4;
const MAX_COLUMNS = 4;
const MAX_ITEMS = 50;

/** A read-only value. Objects are laid out as labelled values, and flat lists of them as a table. */
export function LaidOut({ type, value }: ValueProps): ReactElement {
  const isComposite = type.kind === 'json' && canBeLaidOut(value);
  if (!isComposite) return <ValueView type={type} value={value} />;
  return (
    <div className={styles.layout}>
      <Part name="" value={value as Json} depth={0} />
      <details>
        <summary>As JSON</summary>
        <ValueView type={type} value={value} />
      </details>
    </div>
  );
}

/** An object that describes a stored image has a view of its own. */
export function canBeLaidOut(value: Value | undefined): boolean {
  const items = [value].flat();
  const isImage = isObject(value) && typeof value.url === 'string' && isImageAddress(value.url);
  const isPlain = (item: Value | undefined): boolean =>
    isObject(item) && !isEmpty(item) && !isLabelledReference(item);
  return items.length > 0 && items.length <= MAX_ITEMS && !isImage && items.every(isPlain);
}

function Part({ name, value, depth }: { name: string; value: Json; depth: number }): ReactElement {
  if (isLabelledReference(value)) return <span>{value.label ?? keyTextOf(value)}</span>;
  if (depth === MAX_DEPTH || !canBeLaidOut(value))
    return <ValueView type={typeFor(name, value)} value={value} />;
  const items = objectsIn(value);
  const columns = [...new Set(items.flatMap(shownNames))];
  const isFlat = items.every((item) => !Object.values(item).some(canBeLaidOut));

  if (Array.isArray(value) && isFlat && columns.length <= MAX_COLUMNS) {
    return (
      <SmallTable headings={columns.map(humanise)}>
        {items.map((item, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column}>
                {Object.hasOwn(item, column) && (
                  <Part name={column} value={item[column] ?? null} depth={depth + 1} />
                )}
              </td>
            ))}
          </tr>
        ))}
      </SmallTable>
    );
  }
  return (
    <>
      {items.map((item, index) => (
        <dl key={index} className={styles.object}>
          {shownNames(item).map((member) => (
            <div key={member} data-nested={canBeLaidOut(item[member]) || undefined}>
              <dt>{member === '__typename' ? 'Type' : humanise(member)}</dt>
              <dd>
                <Part name={member} value={item[member] ?? null} depth={depth + 1} />
              </dd>
            </div>
          ))}
        </dl>
      ))}
    </>
  );
}

/** Ids and stamps are left to the JSON, unless there is nothing else. */
function shownNames(item: JsonObject): string[] {
  const names = Object.keys(item);
  const telling = names.filter(
    (name) => name !== 'id' && !isCreationStamp(name) && !/^updated_?at$/i.test(name),
  );
  return telling.length > 0 ? telling : names;
}

function typeFor(name: string, value: Json): ValueType {
  const kind = typeof value === 'string' && isSecretName(name) ? 'secret' : 'text';
  const type = { kind, scalar: 'String', nullable: true } as const;
  return Array.isArray(value) ? { kind: 'list', item: type, nullable: true } : type;
}
