import {
  type ExecutionArgs,
  GraphQLInt,
  type GraphQLType,
  getNullableType,
  getOperationAST,
  isInputObjectType,
  isListType,
  typeFromAST,
} from 'graphql';
import { isAsyncIterable, mapAsyncIterator, type Plugin } from 'graphql-yoga';
import { stringifyExact } from '@/lib/values/exactJson';
import { isExactNumber, isObject } from '@/lib/values/json';
import { apiError } from '../shared/errors';
import { fitsInFloat } from '../values/precisionLoss';
import { parseRequest } from './parseRequest';

/** Keeps every digit from the request to the resolvers, and from them to the response. */
export const exactNumbers: Plugin = {
  onRequestParse({ request, setRequestParser }) {
    if (request.method === 'GET' || request.method === 'POST') setRequestParser(parseRequest);
  },
  onExecute: ({ args }) => unwrapVariables(args),
  onSubscribe: ({ args }) => unwrapVariables(args),
  onResultProcess({ result, setResult }) {
    if (isAsyncIterable(result)) setResult(mapAsyncIterator(result, printedExactly));
    else if (!Array.isArray(result)) setResult(printedExactly(result));
  },
};

function printedExactly<Result extends object>(result: Result): Result {
  return { ...result, stringify: stringifyExact };
}

/** GraphQL's own Int takes only plain numbers, and a number such as `2.0` is not parsed as one. */
function unwrapVariables(args: ExecutionArgs): void {
  const variables = { ...args.variableValues };
  for (const { variable, type } of getOperationAST(args.document, args.operationName)?.variableDefinitions ??
    []) {
    const name = variable.name.value;
    if (Object.hasOwn(variables, name))
      variables[name] = unwrap(variables[name], typeFromAST(args.schema, type));
  }
  args.variableValues = variables;
}

function unwrap(value: unknown, declared: GraphQLType | undefined): unknown {
  const type = getNullableType(declared);
  if (isListType(type)) {
    return Array.isArray(value) ? value.map((item) => unwrap(item, type.ofType)) : unwrap(value, type.ofType);
  }
  if (isInputObjectType(type) && isObject(value)) {
    const fields = type.getFields();
    const entries = Object.entries(value).map(([name, member]) => [name, unwrap(member, fields[name]?.type)]);
    // Without a prototype, a field named `constructor` is absent unless it was given.
    return Object.setPrototypeOf(Object.fromEntries(entries), null);
  }
  if (type === GraphQLInt && isExactNumber(value)) {
    if (fitsInFloat(value.$num)) return Number(value.$num);
    throw apiError('BAD_USER_INPUT', `${type} would round ${value.$num}.`, {
      http: { status: 400, spec: true },
    });
  }
  return value;
}
