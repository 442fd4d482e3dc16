import { traitsOf } from '@/lib/values/kinds';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { worthOf } from '../columnWorth';
import { pictureColumnOf } from '../lookup';
import { isDeprecated } from '../schema/graph';
import { ranked } from '../schema/ranking';
import { endsInId } from '../schema/rowShape';
import { ownCaptionOf } from './caption';
import type { Column, RowLayout } from './rowLayout';

const MAX_DEFAULT_COLUMNS = 9;
/** A row can have dozens of relations, and they must not crowd out its own values. */
const MAX_FAVOURED_RELATIONS = 3;

export function isSecret({ name, type, selection }: Column): boolean {
  const kind = type.kind === 'list' ? type.item.kind : type.kind;
  return kind === 'secret' || (selection !== undefined && isSecretName(name));
}

export function isHeavy({ type }: Column): boolean {
  const { kind } = type.kind === 'list' ? type.item : type;
  return Boolean(traitsOf(kind).isHeavy) || (type.kind === 'list' && kind === 'relation');
}

/** The columns that tell a person most about a row. */
export function defaultColumnsOf(layout: RowLayout): Set<Column> {
  // A UUID tells people nothing that the label does not.
  const isNoise = ({ type }: Column): boolean => type.kind === 'uuid' && layout.label !== undefined;
  const { firstNameField, labelField, detailField, file } = ownCaptionOf(layout);
  const caption = [firstNameField, labelField, detailField, file && pictureColumnOf(file)];
  const isLeading = (column: Column): boolean =>
    caption.includes(column.name) || (layout.keyMembers.includes(column.member) && !isNoise(column));
  const isWanted = (column: Column): boolean =>
    isLeading(column) ||
    !(
      isHeavy(column) ||
      isNoise(column) ||
      column.foreignKeyOf ||
      column.member === layout.shape.globalId ||
      isDeprecated(column.member.field)
    );
  const isBareId = ({ name, target }: Column): boolean => !target && endsInId(name);
  const allowed = layout.columns.filter((column) => !isSecret(column) && !column.member.recordOnly);
  const wanted = allowed.filter(isWanted);
  // Of a row's relations to its own kind, only its parent is of everyday use.
  const isRemote = ({ name, target }: Column): boolean =>
    target?.shape.type === layout.shape.type && !/^parent/.test(name);
  const relations = wanted
    .filter((column) => column.target?.label && !isRemote(column))
    .slice(0, MAX_FAVOURED_RELATIONS);

  const byWorth = ranked(allowed, (column) => [
    !isLeading(column),
    !isWanted(column),
    // Fields that take arguments are mostly computed, and so cost more than stored ones.
    !column.target && column.member.field.args.length > 0,
    isBareId(column),
    worthOf(column.name, relations.includes(column)),
    isRemote(column) || column.type.kind === 'list',
  ]);
  return new Set(byWorth.slice(0, Math.min(MAX_DEFAULT_COLUMNS, Math.max(2, wanted.length))));
}
