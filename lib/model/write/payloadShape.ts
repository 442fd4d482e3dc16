import { type GraphQLNamedType, isInterfaceType, isObjectType, isUnionType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { nest } from '../places';
import {
  enumValuesOf,
  isBoolean,
  isDeprecated,
  isLeaf,
  isList,
  isSingleLeaf,
  type OutputField,
  plainFieldsOf,
  typeOf,
} from '../schema/graph';
import { listShapeOf } from '../schema/listShape';
import { isPayload } from '../schema/locateRow';
import { isEntity } from '../schema/rowShape';
import { briefSelectionOf, flatSelectionOf, leavesOf, unionSelection } from '../schema/selections';
import type { Path, PayloadShape, Selection } from '../types';

const ERRORS_NAME = /errors?$|^(problems|violations|failures|errormessages?)$/;
const SUCCESSES = vocabulary('success ok succeeded successful issuccess issuccessful deleted status result');
const MESSAGES = vocabulary('message msg reason');
/**
 * Hasura has `affected_rows`, pg_graphql `affectedCount`, Dgraph `numUids`, Neo4j `nodesDeleted`,
 * nestjs-query `deletedCount`, and graphql-compose `numAffected`.
 */
const COUNTS =
  vocabulary(`affectedrows affectedcount numuids nodesdeleted deletedcount updatedcount modifiedcount
  rowsaffected numaffected count`);
/** Wiki.js has `responseResult`. */
const STATUS_HOLDER = /^(responseresult|result|response|status)$/;
const FAILURE_TYPE =
  /Error|Exception|Fail(ure|ed)|Problem|NotFound|Invalid(?!ate[A-Z])|Denied|Unauthori[sz]ed|Forbidden|Rejected/;
const FAILURE_VALUE = /^(not|un)[a-z]|fail|error|denied|invalid|forbidden/;
/** These start like a failure, and are what was asked for. Any other is taken for one, which is the safer mistake. */
const HARMLESS_VALUE =
  /^(notified|noted|under(review|way)|un(changed|published|subscribed|locked|blocked|archived|assigned|linked|followed|muted|pinned|banned))$/;

/** How a mutation's answer reports failure, with the selection that it takes to see that. */
export function verdictOf(
  answer: GraphQLNamedType,
  isRecord: (type: GraphQLNamedType) => boolean,
): PayloadShape {
  const plain: PayloadShape = { selection: [], errorsAt: [], failureTypes: [] };
  if (isLeaf({ type: answer }))
    return /^(void|null|unit)$/i.test(answer.name) ? { ...plain, isVoid: true } : plain;
  if (!isUnionType(answer)) {
    return isRecord(answer) || !isPayload(answer)
      ? { ...plain, selection: ['__typename'] }
      : payloadVerdictOf(answer);
  }
  const members = answer.getTypes();
  const failures = members.filter((member) => !isRecord(member) && isFailureType(member, members));
  return {
    ...plain,
    selection: unionSelection(failures, members, reportFieldsOf),
    failureTypes: failures.map(({ name }) => name),
  };
}

/** What is worth showing of any mutation's answer: its values, and which records it gives. */
export function readableSelectionOf(
  answer: GraphQLNamedType,
  { failureTypes, errorsAt }: PayloadShape,
): Selection {
  if (isLeaf({ type: answer })) return [];
  if (isUnionType(answer)) {
    const members = answer.getTypes();
    const successes = members.filter(({ name }) => !failureTypes.includes(name));
    return unionSelection(successes, members, (member) =>
      [...leavesOf(member), ...partsOf(member)].slice(0, 12),
    );
  }
  const parts = partsOf(answer).filter(({ name }) => !errorsAt.some(([first]) => first === name));
  return [
    ...flatSelectionOf(answer),
    ...parts.map((field): Selection[number] => {
      const type = typeOf(field);
      return [field.name, isEntity(type) ? briefSelectionOf(type) : flatSelectionOf(type)];
    }),
  ];
}

const payloadVerdictOf = memoised((payload: GraphQLNamedType): PayloadShape => {
  const holders = plainFieldsOf(payload).filter(
    (field) =>
      STATUS_HOLDER.test(folded(field.name)) && !isLeaf(field) && !isList(field) && !isEntity(typeOf(field)),
  );
  const values = [
    ...plainFieldsOf(payload).map((field) => ({ name: field.name, field, path: [field.name] })),
    ...holders.flatMap((holder) =>
      plainFieldsOf(typeOf(holder))
        .filter(isSingleLeaf)
        .filter(({ name }) => !ERRORS_NAME.test(folded(name)))
        .map((field) => ({ name: field.name, field, path: [holder.name, field.name] })),
    ),
  ];
  const find = (
    names: readonly string[],
    fits: (field: OutputField) => boolean,
  ): (typeof values)[number] | undefined =>
    firstNamed(
      values.filter(({ field }) => isSingleLeaf(field) && fits(field)),
      names,
    );

  const reports = values.filter(
    ({ name, field }) => ERRORS_NAME.test(folded(name)) && typeOf(field).name !== 'Int',
  );
  const current = reports.filter(({ field }) => !isDeprecated(field));
  const errors = current.length > 0 ? current : reports;
  const success = find(SUCCESSES, isBoolean) ?? find(SUCCESSES, (field) => failureValuesOf(field).length > 0);
  const messageAt = find(MESSAGES, () => true)?.path;
  const countAt = find(COUNTS, (field) => typeOf(field).name === 'Int')?.path;
  const paths = [success?.path, messageAt, countAt].filter((path): path is Path => path !== undefined);
  return {
    selection: [
      '__typename',
      ...errors.flatMap(({ path, field }) =>
        nest(path, isLeaf(field) ? [] : reportSelectionOf(typeOf(field))),
      ),
      ...paths.flatMap((path) => nest(path)),
    ],
    errorsAt: errors.map(({ path }) => path),
    failureTypes: [],
    ...(success && { successAt: success.path }),
    ...(success && !isBoolean(success.field) && { failureValues: failureValuesOf(success.field) }),
    ...(messageAt && { messageAt }),
    ...(countAt && { countAt }),
  };
});

const reportSelectionOf = memoised((type: GraphQLNamedType): Selection => {
  if (isUnionType(type)) return unionSelection(type.getTypes(), type.getTypes(), reportFieldsOf);
  const entries = reportFieldsOf(type).map((field): Selection[number] =>
    isLeaf(field) ? field.name : [field.name, flatSelectionOf(typeOf(field))],
  );
  return entries.length === 0 || isInterfaceType(type) ? ['__typename', ...entries] : entries;
});

/** An error's own values, and the lists of finer errors inside it. */
function reportFieldsOf(type: GraphQLNamedType): OutputField[] {
  const finer = plainFieldsOf(type).filter(
    (field) => !isLeaf(field) && isList(field) && !isEntity(typeOf(field)),
  );
  return [...leavesOf(type), ...finer];
}

function isFailureType(member: GraphQLNamedType, members: readonly GraphQLNamedType[]): boolean {
  const interfaces = isObjectType(member) ? member.getInterfaces() : [];
  if ([member, ...interfaces].some(({ name }) => FAILURE_TYPE.test(name))) return true;
  if (isEntity(member) || /Success|Ok$/.test(member.name)) return false;
  // Beside a record or a named success, a member that only has something to say is a complaint.
  const hasSuccess = members.some((other) => isEntity(other) || /Success/.test(other.name));
  return hasSuccess && plainFieldsOf(member).some(({ name }) => /^(messages?|errors?|reason)$/.test(name));
}

function failureValuesOf(field: OutputField): string[] {
  return enumValuesOf(field).filter(
    (value) => FAILURE_VALUE.test(folded(value)) && !HARMLESS_VALUE.test(folded(value)),
  );
}

function partsOf(type: GraphQLNamedType): OutputField[] {
  if (!isPayload(type)) return [];
  return plainFieldsOf(type).filter(
    (field) =>
      !isLeaf(field) &&
      !isDeprecated(field) &&
      field.args.length === 0 &&
      field.name !== 'query' &&
      !listShapeOf(field)?.itemsAt.length,
  );
}
