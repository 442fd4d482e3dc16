import { FileIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { describeSize } from '@/lib/values/describeSize';
import styles from './File.module.css';

interface Props {
  file: Blob;
  name: string;
  error?: string;
  children?: ReactNode;
}

export function FileCard({ file, name, error, children }: Props): ReactElement {
  const preview = usePreview(file);
  return (
    <div className={styles.card}>
      {preview ? (
        <img src={preview} alt={`Preview of ${name}`} />
      ) : (
        <FileIcon size={40} strokeWidth={1.5} aria-hidden />
      )}
      <div>
        <p title={name}>{name}</p>
        <small>{[describeSize(file.size), file.type].filter(Boolean).join(' · ')}</small>
        {error && <small role="alert">{error}</small>}
      </div>
      {children}
    </div>
  );
}

function usePreview(file: Blob): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!file.type.startsWith('image/')) return;
    const created = URL.createObjectURL(file);
    setAddress(created);
    return () => {
      URL.revokeObjectURL(created);
      setAddress(undefined);
    };
  }, [file]);
  return address;
}
