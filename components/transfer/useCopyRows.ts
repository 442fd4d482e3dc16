import { useToasts } from '@/components/feedback/Toasts';
import type { ExportColumn } from '@/lib/features/transfer/export/columns';
import { clipboardText } from '@/lib/features/transfer/export/delimited';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';

/** Copies rows so that they paste into a spreadsheet as cells, and none as a formula. */
export function useCopyRows(): (rows: Row[], columns: ExportColumn[]) => void {
  const toasts = useToasts();
  return (rows, columns) => {
    navigator.clipboard
      .writeText(clipboardText(rows, columns))
      .then(() => toasts.done(`Copied ${counted(rows.length, 'row')}`), toasts.fail);
  };
}
