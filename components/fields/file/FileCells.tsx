import type { ReactElement } from 'react';
import { NO_IMAGE, Thumbnail, thumbnailOf } from '@/components/ui/Thumbnail';
import { counted } from '@/lib/values/counted';
import { excerpt } from '@/lib/values/excerpt';
import type { StoredFile } from '@/lib/values/storedFile';
import { isImageAddress } from '@/lib/values/urls';
import { useFields } from '../shared/FieldsProvider';
import styles from '../shared/Show.module.css';
import { TextCell } from '../shared/TextShow';
import type { ValueProps } from '../shared/widget';

const FILES_IN_CELL = 4;

/** Stored files on one line: one with its name, or the first few with their number. */
export function FilesCell({ files }: { files: StoredFile[] }): ReactElement {
  const { endpoint } = useFields();
  return (
    <span className={styles.row}>
      {files.slice(0, FILES_IN_CELL).map(({ image }, index) => (
        <Thumbnail key={index} image={image ? thumbnailOf(image, endpoint) : NO_IMAGE} tabIndex={-1} />
      ))}
      <span className={styles.line}>{files.length > 1 ? counted(files.length, 'file') : files[0]?.name}</span>
    </span>
  );
}

/** Text, with a thumbnail where it is an image's address. */
export function TextOrImageCell({ type, value }: ValueProps): ReactElement {
  const isImage = typeof value === 'string' && isImageAddress(value);
  return isImage ? (
    <FilesCell files={[{ name: excerpt(value), image: value }]} />
  ) : (
    <TextCell type={type} value={value} />
  );
}
