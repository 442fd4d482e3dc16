import { LEFT_OUT } from '@/lib/values/formValues';
import type { InputProps } from './widget';

/** What every dropdown takes from its input. Left out, it keeps the dropdown's own invitation. */
export function choiceProps({
  control,
  placeholder,
}: InputProps): InputProps['control'] & { placeholder?: string } {
  return { ...control, placeholder: placeholder === LEFT_OUT ? undefined : placeholder };
}

/** A choice can be cleared when that leaves null or nothing, rather than an error. */
export function clearerOf({ blank, onChange }: InputProps): (() => void) | undefined {
  return blank === null || blank === undefined ? () => onChange(blank) : undefined;
}
