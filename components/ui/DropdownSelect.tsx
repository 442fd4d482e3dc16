import { arrayMove } from '@dnd-kit/sortable';
import clsx from 'clsx';
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import Select, { type ClassNamesConfig, type StylesConfig } from 'react-select';
import { DROPDOWN } from '@/lib/values/figures';
import styles from './Dropdown.module.css';
import { PARTS, SelectionContext } from './DropdownParts';
import type { DropdownOption, SelectionProps } from './DropdownProps';
import { SortableArea } from './SortableArea';

const CLASSES: ClassNamesConfig<DropdownOption> = {
  control: () => clsx(styles.control),
  valueContainer: ({ isMulti, hasValue }) => clsx(styles.values, isMulti && hasValue && styles.chips),
  placeholder: () => clsx(styles.placeholder),
  clearIndicator: () => clsx(styles.indicator),
  dropdownIndicator: () => clsx(styles.indicator),
  menuList: () => clsx(styles.options),
  option: ({ isFocused }) => clsx(styles.option, isFocused && styles.focused),
  noOptionsMessage: () => clsx(styles.message),
  loadingMessage: () => clsx(styles.message),
};

/** Even unstyled, the library sizes and places these parts, and its rules would win over ours. */
const STYLES: StylesConfig<DropdownOption> = {
  control: () => ({}),
  option: () => ({}),
  menu: () => ({}),
  menuList: (base, { selectProps }) => ({ ...base, maxHeight: selectProps.maxMenuHeight }),
};

export default function DropdownSelect(props: SelectionProps): ReactElement {
  const { options, chosen = [], values, onChange, onSearch } = props;
  const [text, setText] = useState('');
  const [isOpen, setIsOpen] = useState(false);
  const search = useEffectEvent((searched: string | null) => onSearch?.(searched));
  useEffect(() => search(isOpen ? text : null), [isOpen, text]);

  const stable = useStableOptions();
  const known = [...chosen, ...options];
  const optionFor = (value: string): DropdownOption =>
    known.find((option) => option.value === value) ?? { value, label: value };

  const select = (
    <Select<DropdownOption, boolean>
      unstyled
      className={clsx(styles.dropdown, props.className)}
      classNames={CLASSES}
      styles={STYLES}
      components={PARTS}
      inputId={props.id}
      aria-label={props['aria-label']}
      aria-invalid={props['aria-invalid']}
      autoFocus={props.autoFocus}
      isDisabled={props.disabled}
      isLoading={props.isLoading}
      isMulti={props.isMulti}
      isClearable={props.isClearable ?? false}
      placeholder={props.placeholder ?? DROPDOWN.placeholder}
      loadingMessage={() => DROPDOWN.loading}
      noOptionsMessage={() => (props.failure ? 'Open the menu again to retry.' : DROPDOWN.noOptions)}
      pageSize={DROPDOWN.pageSize}
      maxMenuHeight={DROPDOWN.maxMenuHeightPx}
      menuPosition="fixed"
      menuShouldScrollIntoView={false}
      blurInputOnSelect={false}
      // Tabbing through a form must not change it.
      tabSelectsValue={false}
      options={options.map(stable)}
      value={values.map(optionFor).map(stable)}
      onChange={(picked) => onChange([picked ?? []].flat().map((option) => option.value))}
      filterOption={onSearch ? null : undefined}
      inputValue={text}
      onInputChange={setText}
      menuIsOpen={isOpen}
      onMenuOpen={() => setIsOpen(true)}
      onMenuClose={() => {
        setIsOpen(false);
        setText('');
      }}
      onKeyDown={leaveChipKeysAlone}
    />
  );

  return (
    <SelectionContext value={props}>
      {props.isSortable ? (
        <SortableArea
          ids={values}
          direction="wrapping"
          labelOf={(value) => optionFor(value).label}
          onMove={(from, to) => onChange(arrayMove(values, from, to))}
        >
          {select}
        </SortableArea>
      ) : (
        select
      )}
    </SelectionContext>
  );
}

/** The library follows the highlighted option by identity, so a new page of options would reset it. */
function useStableOptions(): (option: DropdownOption) => DropdownOption {
  const [seen] = useState(() => new Map<string, DropdownOption>());
  return (option) => {
    const earlier = seen.get(option.value);
    if (earlier && JSON.stringify(earlier) === JSON.stringify(option)) return earlier;
    seen.set(option.value, option);
    return option;
  };
}

/** Keys pressed on a chip's handle move the chip. The library skips an event that is marked as handled. */
function leaveChipKeysAlone(event: KeyboardEvent): void {
  if (event.target instanceof HTMLButtonElement && event.key !== 'Tab') event.preventDefault();
}
