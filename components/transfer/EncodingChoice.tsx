import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { Notice } from '@/components/ui/Notice';
import { NativeSelect } from '@/components/ui/TextInput';
import { ENCODINGS, sampleLines } from '@/lib/features/transfer/read/encodings';
import styles from './Transfer.module.css';

interface Props {
  file: File;
  /** Why it could not be read, and in which line. */
  failure: { message: string; line: number };
  onChoose: (encoding: string) => void;
}

/** Shows a file's telling lines in each encoding, as only its owner can say which is right. */
export function EncodingChoice({ file, failure: { message, line }, onChoose }: Props): ReactElement {
  const [encoding, setEncoding] = useState('windows-1252');
  const { data: lines = [] } = useQuery({
    queryKey: ['encoding preview', file.name, file.size, file.lastModified, encoding, line],
    queryFn: () => sampleLines(file, encoding, line),
    gcTime: 0,
  });
  return (
    <Notice tone="warning">
      <div className={styles.stack}>
        <p>{message}</p>
        <Labelled label="Encoding" hint="Choose the one in which all of these lines read right.">
          {(control) => (
            <NativeSelect {...control} value={encoding} onChange={({ target }) => setEncoding(target.value)}>
              {Object.entries(ENCODINGS).map(([name, label]) => (
                <option key={name} value={name}>
                  {label} ({name})
                </option>
              ))}
            </NativeSelect>
          )}
        </Labelled>
        <ol className={styles.preview} aria-label="Preview">
          {lines.map(({ number, text }) => (
            <li key={number} value={number}>
              {text}
            </li>
          ))}
        </ol>
        <div>
          <Button onClick={() => onChoose(encoding)}>Read it in this encoding</Button>
        </div>
      </div>
    </Notice>
  );
}
