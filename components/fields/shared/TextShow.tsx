import clsx from 'clsx';
import type { ReactElement } from 'react';
import { SafeImage } from '@/components/ui/SafeImage';
import { SafeLink } from '@/components/ui/SafeLink';
import { excerpt } from '@/lib/values/excerpt';
import { textOf } from '@/lib/values/textOf';
import { isImageAddress, isSameOrigin, safeImageSource } from '@/lib/values/urls';
import { useFields } from './FieldsProvider';
import styles from './Show.module.css';
import type { ValueProps } from './widget';

export function TextCell({ type, value }: ValueProps): ReactElement {
  return <span className={styles.line}>{excerpt(textOf(value, type))}</span>;
}

/** Text as it is. An address is also a link, and an image's has a preview. */
export function TextView({ type, value }: ValueProps): ReactElement {
  const { endpoint } = useFields();
  const text = textOf(value, type);
  const image = isImageAddress(text) ? safeImageSource(text, endpoint) : undefined;
  const shown = image?.startsWith('data:') ? excerpt(text) : text;
  return (
    <div className={styles.stack}>
      {image && <SafeImage source={image} alt="" isTrusted={isSameOrigin(image, endpoint)} />}
      <div className={styles.whole}>
        {/^(?:https?:\/\/|mailto:)\S+$/i.test(text) ? <SafeLink href={text}>{text}</SafeLink> : shown}
      </div>
    </div>
  );
}

export function KeyCell({ type, value }: ValueProps): ReactElement {
  const text = excerpt(textOf(value, type));
  return (
    <span className={clsx(styles.line, styles.code, styles.muted)} title={text}>
      {text}
    </span>
  );
}

export function KeyView({ type, value }: ValueProps): ReactElement {
  return <div className={clsx(styles.whole, styles.code)}>{textOf(value, type)}</div>;
}

export function FiguresView({ type, value }: ValueProps): ReactElement {
  return <div className={clsx(styles.whole, styles.figures)}>{textOf(value, type)}</div>;
}
