import { Fragment, type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { isChoiceList, itemsOf } from '@/lib/values/formValues';
import { EnumListInput } from '../enum';
import { RelationListInput } from '../relation/RelationInput';
import { Nothing } from '../shared/Nothing';
import type { InputProps, ShowProps, Widget } from '../shared/widget';
import { CardsInput } from './CardsInput';
import styles from './List.module.css';
import { RowsInput } from './RowsInput';

export const widget: Widget<'list'> = {
  name: 'List',
  Cell: ListCell,
  View: ListView,
  Input: ListInput,
  Filter: ListInput,
  width: 200,
};

const ITEMS_IN_CELL = 3;
const ITEMS_IN_VIEW = 50;

function ListCell({ type, value, Nested }: ShowProps<'list'>): ReactElement {
  const items = itemsOf(value);
  if (items.length === 0) return <Nothing value={[]} />;
  return (
    <span className={styles.cell} data-kind={type.item.kind}>
      <span>
        {items.slice(0, ITEMS_IN_CELL).map((item, index) => (
          <Fragment key={index}>
            {index > 0 && (type.item.kind === 'enum' ? ' ' : ', ')}
            <Nested type={type.item} value={item} />
          </Fragment>
        ))}
      </span>
      {items.length > ITEMS_IN_CELL && <small>+{items.length - ITEMS_IN_CELL}</small>}
    </span>
  );
}

function ListView({ type, value, Nested }: ShowProps<'list'>): ReactElement {
  const [isWhole, setIsWhole] = useState(false);
  const items = itemsOf(value);
  if (items.length === 0) return <Nothing value={[]} />;
  const shown = isWhole ? items : items.slice(0, ITEMS_IN_VIEW);
  return (
    <ul className={styles.view} data-kind={type.item.kind}>
      {shown.map((item, index) => (
        <li key={index}>
          <Nested type={type.item} value={item} />
        </li>
      ))}
      {shown.length < items.length && (
        <li>
          <Button variant="link" onClick={() => setIsWhole(true)}>
            Show all {items.length} items
          </Button>
        </li>
      )}
    </ul>
  );
}

function ListInput(props: InputProps<'list'>): ReactElement {
  const { item } = props.type;
  const isChoice = isChoiceList(props.value, item);
  if (isChoice && item.kind === 'enum') return <EnumListInput {...props} item={item} />;
  if (isChoice && item.kind === 'relation') return <RelationListInput {...props} item={item} />;
  return item.kind === 'object' ? <CardsInput {...props} /> : <RowsInput {...props} />;
}
