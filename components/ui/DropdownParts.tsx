import clsx from 'clsx';
import { Check, ChevronDown, X } from 'lucide-react';
import { Popover as Radix } from 'radix-ui';
import { createContext, type ReactElement, use, useEffect, useId, useMemo, useState } from 'react';
import {
  components as Default,
  type GroupBase,
  type InputProps,
  type MenuListProps,
  type MultiValueProps,
  type OptionProps,
  type SelectComponentsConfig,
  type SingleValueProps,
} from 'react-select';
import styles from './Dropdown.module.css';
import type { DropdownOption, SelectionProps } from './DropdownProps';
import { SortableHandle, useSortableItem } from './SortableItem';
import { LoadThumbnails, Thumbnail } from './Thumbnail';

type Parts = SelectComponentsConfig<DropdownOption, boolean, GroupBase<DropdownOption>>;
type PortalProps = Parameters<
  typeof Default.MenuPortal<DropdownOption, boolean, GroupBase<DropdownOption>>
>[0];

const NEAR_END_PX = 60;

/** Carries our own props past the library to its parts. */
export const SelectionContext = createContext<Partial<SelectionProps>>({});

export const PARTS: Parts = {
  IndicatorSeparator: null,
  LoadingIndicator: () => null,
  DropdownIndicator: (props) => (
    <Default.DropdownIndicator {...props}>
      <ChevronDown size={14} />
    </Default.DropdownIndicator>
  ),
  ClearIndicator: (props) => (
    <Default.ClearIndicator {...props}>
      <X size={14} />
    </Default.ClearIndicator>
  ),
  Input,
  MenuPortal,
  MenuList,
  Option,
  SingleValue,
  MultiValue: Chip,
};

function Input(props: InputProps<DropdownOption>): ReactElement {
  const own = use(SelectionContext);
  const describedBy = clsx(props['aria-describedby'], own['aria-describedby']) || undefined;
  return <Default.Input {...props} aria-describedby={describedBy} aria-required={own['aria-required']} />;
}

/**
 * As a Radix layer the menu escapes scrolling panels, flips to fit the window, takes clicks over
 * a modal dialog, and is all that Escape closes. The focus stays in the input throughout.
 */
function MenuPortal({ controlElement, selectProps, children }: PortalProps): ReactElement {
  const { failure, options = [] } = use(SelectionContext);
  const anchor = useMemo(() => controlElement && { current: controlElement }, [controlElement]);
  return (
    <Radix.Root open onOpenChange={selectProps.onMenuClose}>
      <Radix.Anchor virtualRef={anchor ?? undefined} />
      <Radix.Portal>
        <Radix.Content
          role="presentation"
          className={styles.menu}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={prevent}
          onCloseAutoFocus={prevent}
          onInteractOutside={prevent}
        >
          {children}
          <LoadThumbnails images={options.flatMap(({ image }) => image ?? [])} />
          {failure && (
            <p className={styles.failure} role="alert">
              {failure}
            </p>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function prevent(event: Event): void {
  event.preventDefault();
}

/** The library's own end-of-menu event fires for the wheel only, and never for a menu too short to scroll. */
function MenuList({ children, ...props }: MenuListProps<DropdownOption>): ReactElement {
  const { onReachEnd, isLoading } = use(SelectionContext);
  const [end, setEnd] = useState<HTMLElement | null>(null);

  function checkEnd(): void {
    const list = end?.parentElement;
    if (list && list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX) onReachEnd?.();
  }
  useEffect(checkEnd);

  return (
    <Default.MenuList
      {...props}
      innerProps={{ ...props.innerProps, 'aria-label': 'Options', onScroll: checkEnd }}
    >
      {children}
      <div
        ref={setEnd}
        className={styles.message}
        hidden={!isLoading || props.options.length === 0}
        aria-hidden
      >
        {isLoading && props.options.length > 0 && props.selectProps.loadingMessage({ inputValue: '' })}
      </div>
    </Default.MenuList>
  );
}

function Option(props: OptionProps<DropdownOption>): ReactElement {
  const { label, hint, image } = props.data;
  const hintId = useId();
  const named = hint ? { 'aria-label': label, 'aria-describedby': hintId } : {};
  return (
    <Default.Option {...props} innerProps={{ ...props.innerProps, ...named }}>
      {image && <Thumbnail image={image} size="medium" isInert />}
      <span className={styles.text}>
        {label}
        {hint && <small id={hintId}>{hint}</small>}
      </span>
      {props.isSelected && <Check size={14} aria-hidden />}
    </Default.Option>
  );
}

function SingleValue(props: SingleValueProps<DropdownOption>): ReactElement {
  const { label, hint, image } = props.data;
  return (
    <Default.SingleValue {...props}>
      <span className={styles.chosen} data-hint={hint}>
        {image && <Thumbnail image={image} isInert />}
        <span>{label}</span>
      </span>
    </Default.SingleValue>
  );
}

function Chip({ data, isFocused, isDisabled, removeProps }: MultiValueProps<DropdownOption>): ReactElement {
  const { isSortable } = use(SelectionContext);
  const { ref, style, isDragging, handle } = useSortableItem(data.value, isDisabled || !isSortable);
  return (
    <div ref={ref} style={style} className={clsx(styles.chip, (isFocused || isDragging) && styles.active)}>
      {/* A press that reached the control would open the menu. */}
      {isSortable && (
        <SortableHandle label={data.label} {...handle} onMouseDown={(event) => event.stopPropagation()} />
      )}
      {data.image && <Thumbnail image={data.image} isInert />}
      <span title={data.hint}>{data.label}</span>
      {/* biome-ignore lint/a11y/useSemanticElements: the input removes chips by keyboard, so this is no tab stop */}
      <div role="button" tabIndex={-1} aria-label={`Remove ${data.label}`} {...removeProps}>
        <X size={12} aria-hidden />
      </div>
    </div>
  );
}
