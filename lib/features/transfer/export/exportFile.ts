import type { Row } from '@/lib/operations/rows';
import type { Site } from '@/lib/session/jobs/prepareTask';
import { type Extent, readExtent } from '../extent';
import { type FileFormat, FORMATS } from '../formats';
import type { Progress } from '../readAll';
import type { Column } from './columns';
import { encodeRows } from './encodeRows';

export interface ExportRequest {
  extent: Extent;
  columns: Column[];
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
  site: Site,
  { extent, columns, format, onProgress }: ExportRequest,
): Promise<Exported> {
  const gaps: string[] = [];
  let rows = 0;
  async function* pages(): AsyncGenerator<Row[]> {
    const names = columns.map(({ name }) => name);
    for await (const page of readExtent(site, extent, names, {
      onProgress,
      onGap: (gap) => gaps.push(gap),
    })) {
      rows += page.length;
      yield page;
    }
  }

  const pieces: Blob[] = [];
  for await (const chunk of encodeRows(pages(), columns, format)) pieces.push(new Blob([chunk]));
  const name = `${site.collection.id}${gaps.length > 0 ? '-incomplete' : ''}.${format}`;
  return { file: new File(pieces, name, { type: FORMATS[format].mediaType }), rows, gaps };
}
