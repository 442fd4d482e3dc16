import { folded } from '@/lib/values/words';
import { draftReadArguments, stageOf } from '../rows/drafts';
import { enumValuesOf, type Input, isBoolean, isList, isRequired, type OutputField } from '../schema/graph';
import type { Holder } from '../schema/holders';
import type { RowShape } from '../schema/rowShape';
import type { HiddenDrafts } from '../types';

const ABOUT_DRAFTS = /stat[iue]|draft|publish/i;
const STATUS_NAME = /(stati|status|statuses|states?)(in)?$/;
const DRAFTS_FLAG = /^(include|with|show)(drafts?|unpublished)$/;
const PUBLISHED_FLAG = /^(onlypublished|publishedonly)$/;
/** WordPress keeps what was thrown away, and what was never begun, as posts. */
const NO_CONTENT = /^(trash(ed)?|autodraft|deleted)$/;
/** WordPress's files and revisions have the status of their post, and asking for any would hide them. */
const HAS_NO_STATUS = /media|attachment|revision/i;

/** The input by which a list leaves out drafts unless it is told otherwise. */
export function hiddenDraftsOf(
  field: OutputField,
  holders: Holder[],
  shape: RowShape,
): HiddenDrafts | undefined {
  const hasStages = stageOf(field, shape) || Object.hasOwn(draftReadArguments(field, shape), 'draft');
  if (hasStages || HAS_NO_STATUS.test(`${field.name} ${shape.type.name}`)) return undefined;
  const found = holders.flatMap(({ at, inputs }) =>
    inputs
      .filter(({ name }) => ABOUT_DRAFTS.test(name))
      .flatMap((input): HiddenDrafts[] => {
        const way = isRequired(input) ? undefined : wayToDrafts(input);
        if (!way) return [];
        const statuses = isBoolean(input)
          ? []
          : ['status', 'state'].flatMap((name) => shape.named(name)?.name ?? []);
        return [{ at: [...at, input.name], fields: [input.name, ...statuses], ...way }];
      }),
  );
  return found.find(({ all }) => all !== undefined) ?? found[0];
}

function wayToDrafts(input: Input): Pick<HiddenDrafts, 'all'> | undefined {
  const { defaultValue, description } = input;
  const name = folded(input.name);
  if (isBoolean(input)) {
    if (DRAFTS_FLAG.test(name)) return defaultValue === true ? undefined : { all: true };
    return PUBLISHED_FLAG.test(name) && defaultValue === true ? { all: false } : undefined;
  }
  const values = enumValuesOf(input);
  const draft = STATUS_NAME.test(name) && values.find((value) => /^drafts?$/i.test(value));
  if (!draft) return undefined;
  const everything = values.find((value) => /^(all|any)$/i.test(value));
  const defaults = [defaultValue ?? []].flat();
  // WPGraphQL's `stati` has a default that its schema does not tell.
  const hides =
    defaults.length > 0
      ? !defaults.includes(draft) && !defaults.some((value) => value === everything)
      : name === 'stati' || /default[^.]*\bpublish/i.test(description ?? '');
  if (!hides) return undefined;
  if (!isList(input)) return everything ? { all: everything } : {};
  return { all: everything ? [everything] : values.filter((value) => !NO_CONTENT.test(folded(value))) };
}
