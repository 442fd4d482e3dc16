import type { Kind } from '@/lib/values/valueType';
import { bigIntWidget } from './bigInt';
import { booleanWidget } from './boolean';
import { dateWidget } from './date';
import { decimalWidget } from './decimal';
import { enumWidget } from './enum';
import { fileWidget } from './file';
import { floatWidget } from './float';
import { idWidget } from './id';
import { intWidget } from './int';
import { jsonWidget } from './json';
import { listWidget } from './list';
import { longTextWidget } from './longText';
import { markdownWidget } from './markdown';
import { objectWidget } from './object';
import { relationWidget } from './relation';
import { richTextWidget } from './richText';
import { secretWidget } from './secret';
import type { Widget } from './shared/widget';
import { textWidget } from './text';
import { timeWidget } from './time';
import { timestampWidget } from './timestamp';
import { uuidWidget } from './uuid';

const WIDGETS: { [K in Kind]: Widget<K> } = {
  text: textWidget,
  longText: longTextWidget,
  secret: secretWidget,
  id: idWidget,
  boolean: booleanWidget,
  int: intWidget,
  float: floatWidget,
  bigInt: bigIntWidget,
  decimal: decimalWidget,
  uuid: uuidWidget,
  date: dateWidget,
  time: timeWidget,
  timestamp: timestampWidget,
  markdown: markdownWidget,
  richText: richTextWidget,
  json: jsonWidget,
  file: fileWidget,
  enum: enumWidget,
  list: listWidget,
  object: objectWidget,
  relation: relationWidget,
};

/** Give the widget only a type of this same kind. */
export function widgetOf<K extends Kind>(kind: K): Widget<K> {
  return WIDGETS[kind];
}
