import { undoDepth } from '@codemirror/commands';
import { type Diagnostic, linter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';
import { completion, graphqlLanguageSupport, stateExtensions } from 'cm6-graphql';
import { GraphQLError, type GraphQLSchema, NoDeprecatedCustomRule, parse, validate } from 'graphql';
import { isBlank, rangeOf } from '@/lib/features/workbench/operationAt';
import { isTooDeep, TOO_DEEP } from '@/lib/values/nesting';
import { typeDocs } from './typeDocs';

const LINT_DELAY_MS = 400;

/** Completes a word typed while the schema was on its way, as though its last letter had only just come. */
const catchUp = ViewPlugin.define((view) => {
  const { state } = view;
  const { head } = state.selection.main;
  const isTyping = view.hasFocus && undoDepth(state) > 0 && state.wordAt(head)?.to === head;
  // An editor cannot be updated from within an update.
  if (isTyping) queueMicrotask(() => view.dispatch({ userEvent: 'input.type' }));
  return {};
});

/** Colours and syntax errors, and all that a schema adds where there is one. */
export function operationLanguage(schema: GraphQLSchema | undefined, hostId: string): Extension {
  return [
    graphqlLanguageSupport(),
    linter(({ state }) => diagnosticsFor(state.doc.toString(), schema), {
      delay: LINT_DELAY_MS,
      needsRefresh: ({ transactions }) => transactions.some(({ reconfigured }) => reconfigured),
    }),
    schema ? [stateExtensions(schema), completion, catchUp, typeDocs(schema, hostId)] : [],
  ];
}

/** cm6-graphql's own linter says nothing without a schema, not even of syntax. */
function diagnosticsFor(text: string, schema: GraphQLSchema | undefined): Diagnostic[] {
  if (isBlank(text)) return [];
  if (isTooDeep(text))
    return [{ from: 0, to: 1, severity: 'error', message: `The operation is ${TOO_DEEP}.` }];
  try {
    const document = parse(text);
    if (!schema) return [];
    return [
      ...validate(schema, document).map((error) => diagnosticOf(error, 'error', text)),
      ...validate(schema, document, [NoDeprecatedCustomRule]).map((error) =>
        diagnosticOf(error, 'warning', text),
      ),
    ];
  } catch (error) {
    return error instanceof GraphQLError ? [diagnosticOf(error, 'error', text)] : [];
  }
}

function diagnosticOf(error: GraphQLError, severity: Diagnostic['severity'], text: string): Diagnostic {
  const [node] = error.nodes ?? [];
  const from = Math.min(error.positions?.[0] ?? 0, text.length - 1);
  const range = node ? rangeOf(('name' in node && node.name) || node) : { from, to: from + 1 };
  return { ...range, severity, message: error.message };
}
