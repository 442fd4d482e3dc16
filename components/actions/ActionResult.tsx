import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { ValueView } from '@/components/fields/ValueView';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Notice } from '@/components/ui/Notice';
import { stringifyExact, wireKey } from '@/lib/values/exactJson';
import { humanise } from '@/lib/values/humanise';
import { isNumber, isObject, type Json } from '@/lib/values/json';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import type { ScalarKind } from '@/lib/values/valueType';
import styles from './Actions.module.css';

export function ActionResult({ isDone, result }: { isDone: boolean; result: Json }): ReactNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isDone) element.current?.scrollIntoView({ block: 'start' });
  }, [isDone]);

  if (!isDone && result === null) return null;
  return (
    <section ref={element} className={styles.result} aria-label="Result">
      {isDone && <Notice tone="success">Done. The server answered:</Notice>}
      <Outline value={result} />
      <details>
        <summary>As JSON</summary>
        <CodeBlock label="Result" text={stringifyExact(result, 2)} />
      </details>
    </section>
  );
}

/** Any JSON as nested labels and values. */
function Outline({ value, name = '' }: { value: Json; name?: string }): ReactElement {
  if (Array.isArray(value) && value.length > 0) {
    return (
      <ol className={styles.outline}>
        {value.map((item, index) => (
          <li key={index}>
            <Outline value={item} name={name} />
          </li>
        ))}
      </ol>
    );
  }
  const members = isObject(value) ? Object.entries(value) : [];
  if (members.length === 0)
    return <ValueView type={{ kind: kindOf(value, name), scalar: '', nullable: true }} value={value} />;
  return (
    <dl className={styles.outline}>
      {members.map(([key, member]) => (
        <div key={key}>
          <dt>{key === '__typename' ? 'Type' : humanise(wireKey(key))}</dt>
          <dd>
            <Outline value={member} name={key} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function kindOf(value: Json, name: string): ScalarKind {
  if (typeof value === 'string') return isSecretName(name) ? 'secret' : 'text';
  if (typeof value === 'boolean') return 'boolean';
  return isNumber(value) ? 'decimal' : 'json';
}
