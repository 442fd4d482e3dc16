import type { ThumbnailImage } from './Thumbnail';

export interface DropdownOption {
  value: string;
  label: string;
  /** A second, quieter line. */
  hint?: string;
  /** A thumbnail, with its whole address. */
  image?: ThumbnailImage;
}

export interface DropdownProps {
  options: DropdownOption[];
  /** Labels for chosen values that `options` may lack, as in a search's results. */
  chosen?: DropdownOption[];
  id?: string;
  'aria-label'?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
  'aria-required'?: boolean;
  placeholder?: string;
  disabled?: boolean;
  autoFocus?: boolean;
  className?: string;
  isLoading?: boolean;
  /** Why the options could not be loaded. */
  failure?: string;
  /** Takes over the searching: gets the text while the menu is open, and null when it closes. */
  onSearch?: (text: string | null) => void;
  /** Called whenever the end of the menu is in view. */
  onReachEnd?: () => void;
}

/** What both dropdowns come down to. */
export interface SelectionProps extends DropdownProps {
  values: string[];
  onChange: (values: string[]) => void;
  isMulti?: boolean;
  isClearable?: boolean;
  isSortable?: boolean;
}
