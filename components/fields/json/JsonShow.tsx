import clsx from 'clsx';
import type { ReactElement } from 'react';
import { SafeImage } from '@/components/ui/SafeImage';
import { excerpt } from '@/lib/values/excerpt';
import { formatJson } from '@/lib/values/jsonText';
import { storedFileIn, storedFilesIn } from '@/lib/values/storedFile';
import { textOf } from '@/lib/values/textOf';
import { isSameOrigin, safeImageSource } from '@/lib/values/urls';
import { FilesCell } from '../file/FileCells';
import { useFields } from '../shared/FieldsProvider';
import showStyles from '../shared/Show.module.css';
import type { ValueProps } from '../shared/widget';
import { Highlighted } from './Highlighted';
import styles from './Json.module.css';

export function JsonCell({ type, value }: ValueProps): ReactElement {
  const files = storedFilesIn(value);
  if (files) return <FilesCell files={files} />;
  return (
    <span className={clsx(showStyles.line, showStyles.code, showStyles.muted)}>
      {excerpt(textOf(value, type))}
    </span>
  );
}

/** An object that describes a stored image shows the image, with itself folded beneath. */
export function JsonView(props: ValueProps): ReactElement {
  const { endpoint } = useFields();
  const address = storedFileIn(props.value)?.image;
  const image = address && safeImageSource(address, endpoint);
  if (!image) return <Formatted {...props} />;
  return (
    <div className={showStyles.stack}>
      <SafeImage
        source={image}
        alt=""
        isTrusted={image.startsWith('data:') || isSameOrigin(image, endpoint)}
      />
      <details>
        <summary className={showStyles.muted}>As JSON</summary>
        <Formatted {...props} />
      </details>
    </div>
  );
}

function Formatted({ type, value }: ValueProps): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre className={styles.view} tabIndex={0}>
      <Highlighted text={formatJson(textOf(value, type))} />
    </pre>
  );
}
