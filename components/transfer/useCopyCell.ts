import { useToasts } from '@/components/feedback/Toasts';
import { pastesAsFormula } from '@/lib/features/transfer/formulaGuard';

const FORMULA_WARNING =
  'Copied the cell as it is. A spreadsheet may run it as a formula, so for one, select the row and copy that.';

/** Copies one value exactly, as it is most often wanted elsewhere than in a spreadsheet. */
export function useCopyCell(): (text: string) => void {
  const toasts = useToasts();
  return (text) => {
    const report = (): void =>
      pastesAsFormula(text) ? toasts.warn(FORMULA_WARNING) : toasts.done('Copied the cell');
    navigator.clipboard.writeText(text).then(report, toasts.fail);
  };
}
