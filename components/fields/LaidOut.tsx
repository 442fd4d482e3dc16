import type { ReactElement, ReactNode } from 'react';
import { SmallTable } from '@/components/ui/SmallTable';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import { isLabelledReference } from '@/lib/operations/form';
import { plainTextOf } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import { excerpt } from '@/lib/values/excerpt';
import { humanise } from '@/lib/values/humanise';
import type { Json, JsonObject, Value } from '@/lib/values/json';
import { digitsOf, isEmpty, isNumber, isObject, objectsIn } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { storedFileIn } from '@/lib/values/storedFile';
import type { ValueType } from '@/lib/values/valueType';
import styles from './LaidOut.module.css';
import type { ValueProps } from './shared/widget';
import { ValueView } from './ValueView';

const MAX_DEPTH = 4;
const MAX_COLUMNS = 4;
const MAX_ITEMS = 50;
const TELLING_NAME = /^(name|title|label|description|code|sku|method|state|status|quantity|amount|total)$/i;

/** A read-only value. Objects are laid out as labelled values, and lists of small ones as a table. */
export function LaidOut({ type, value }: ValueProps): ReactElement {
  if (type.kind === 'json' && (Array.isArray(value) || isObject(value)) && isEmpty(value))
    return (
      <span className={styles.none} title={stringifyExact(value)}>
        Empty
      </span>
    );
  if (type.kind !== 'json' || !canBeLaidOut(value)) return <ValueView type={type} value={value} />;
  return (
    <div className={styles.layout}>
      <Part name="" value={value as Json} depth={0} />
      <details className={styles.source}>
        <summary>As JSON</summary>
        <ValueView type={type} value={value} />
      </details>
    </div>
  );
}

/** An object that describes a stored image has a view of its own. */
export function canBeLaidOut(value: Value | undefined): boolean {
  const items = [value].flat();
  const isImage = Boolean(storedFileIn(value)?.image);
  const isPlain = (item: Value | undefined): boolean => isObject(item) && !isLabelledReference(item);
  return !isEmpty(value) && items.length <= MAX_ITEMS && !isImage && items.every(isPlain);
}

interface PartProps<T extends Json = Json> {
  value: T;
  depth: number;
}

function Part({ name, value, depth }: PartProps & { name: string }): ReactNode {
  if (isLabelledReference(value)) return value.label ?? describeKey(value);
  if (depth === MAX_DEPTH || !canBeLaidOut(value))
    return <ValueView type={typeFor(name, value)} value={value} />;
  if (isObject(value)) return <Members value={value} depth={depth} />;

  const items = objectsIn(value);
  const columns = [...new Set(items.flatMap(shownNames))];
  if (columns.length > MAX_COLUMNS || items.some((item) => Object.values(item).some(canBeLaidOut))) {
    return items.map((item, index) => (
      <details key={index}>
        <summary>{tellingValues(item).slice(0, 3).join(' · ') || `Item ${index + 1}`}</summary>
        <Members value={item} depth={depth} />
      </details>
    ));
  }
  return (
    <SmallTable headings={columns.map(headingOf)}>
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

function Members({ value, depth }: PartProps<JsonObject>): ReactElement {
  return (
    <dl className={styles.object}>
      {shownNames(value).map((name) => (
        <div key={name} data-nested={canBeLaidOut(value[name]) || undefined}>
          <dt>{headingOf(name)}</dt>
          <dd>
            <Part name={name} value={value[name] ?? null} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Empty values, ids and stamps are left to the JSON, unless there is nothing else. */
function shownNames(item: JsonObject): string[] {
  const names = Object.keys(item).filter((name) => !isEmpty(item[name]));
  const telling = names.filter((name) => name !== 'id' && !isCreationStamp(name) && !isExpectedToMove(name));
  return telling.length > 0 ? telling : names;
}

/** What names an item while it is folded: the names of the objects in it, and then its own. */
function tellingValues(item: JsonObject): string[] {
  const nested = objectsIn(Object.values(item)).map((inner) =>
    plainTextOf(inner.name ?? inner.title ?? inner.label),
  );
  const plain = Object.entries(item)
    .filter(([name, value]) => TELLING_NAME.test(name) && !isObject(value) && !isEmpty(value))
    .map(([name, value]) => (isNumber(value) ? `${humanise(name)} ${digitsOf(value)}` : plainTextOf(value)));
  return [...new Set([...nested, ...plain])].flatMap((text) => (text ? excerpt(text) : []));
}

function headingOf(name: string): string {
  return name === '__typename' ? 'Type' : humanise(name);
}

function typeFor(name: string, value: Json): ValueType {
  const kind = typeof value === 'string' && isSecretName(name) ? 'secret' : 'text';
  const type = { kind, scalar: 'String', nullable: true } as const;
  return Array.isArray(value) ? { kind: 'list', item: type, nullable: true } : type;
}
