import type { Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { type FileFormat, FORMATS } from '../formats';
import type { Progress } from '../readAll';
import { type RowScope, readExtent } from '../rowScope';
import type { ExportColumn } from './columns';
import { encodeRows } from './encodeRows';

export interface ExportRequest {
  extent: RowScope;
  columns: ExportColumn[];
  format: FileFormat;
  onProgress?: (progress: Progress) => void;
}

export interface Exported {
  file: File;
  rows: number;
  /** Each reason why the file may lack something. */
  gaps: string[];
}

/** Each piece becomes a Blob at once, which a browser can keep on disk. */
export async function exportFile(
  context: CollectionContext,
  { extent, columns, format, onProgress }: ExportRequest,
): Promise<Exported> {
  const gaps: string[] = [];
  let rows = 0;
  async function* pages(): AsyncGenerator<Row[]> {
    const names = columns.map(({ name }) => name);
    for await (const page of readExtent(context, extent, names, {
      onProgress,
      onGap: (gap) => gaps.push(gap),
    })) {
      rows += page.length;
      yield page;
    }
  }

  const pieces: Blob[] = [];
  for await (const chunk of encodeRows(pages(), columns, format)) pieces.push(new Blob([chunk]));
  const name = `${context.collection.id}${gaps.length > 0 ? '-incomplete' : ''}.${format}`;
  return { file: new File(pieces, name, { type: FORMATS[format].mediaType }), rows, gaps };
}
