import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { json, jsonLanguage } from '@codemirror/lang-json';
import { syntaxTree } from '@codemirror/language';
import { type Diagnostic, linter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import type { Declared } from '@/lib/features/workbench/declaredVariables';
import { JsonLines } from '@/lib/features/workbench/result/JsonLines';
import { memberAt } from '@/lib/features/workbench/result/lineText';
import type { Problem } from '@/lib/values/check';
import { messageOf } from '@/lib/values/failure';
import { plainJson } from '@/lib/values/jsonText';
import type { Place } from '@/lib/values/paths';
import type { InputField, ValueType } from '@/lib/values/valueType';

/** JSON, with the names and enum values that `declared` allows, and the marks of what `check` finds. */
export function variablesLanguage(
  declared: Declared | undefined,
  check: (text: string) => Promise<Problem[]>,
): Extension {
  async function diagnose(text: string): Promise<Diagnostic[]> {
    if (text.trim() === '') return [];
    try {
      return (await check(text)).map(({ path, message }) => ({
        ...rangeAt(plainJson(text), path),
        severity: 'error',
        message: `$${path.join('.')}: ${message}`,
      }));
    } catch (error) {
      return [{ from: 0, to: text.length, severity: 'error', message: messageOf(error) }];
    }
  }
  return [
    json(),
    linter(({ state }) => diagnose(state.doc.toString()), {
      needsRefresh: ({ transactions }) => transactions.some(({ reconfigured }) => reconfigured),
    }),
    declared
      ? jsonLanguage.data.of({ autocomplete: (context: CompletionContext) => complete(context, declared) })
      : [],
  ];
}

/** The member at `path`, or else the nearest one around it that is there. */
function rangeAt(text: string, path: Place): { from: number; to: number } {
  const lines = new JsonLines(text);
  let line = 0;
  for (const step of path) {
    const child = typeof step === 'number' ? [...lines.childrenOf(line)][step] : memberAt(lines, line, step);
    if (child === undefined) break;
    line = child;
  }
  const from = lines.startOf(line);
  return {
    from,
    to:
      from +
      text
        .slice(from, lines.startOf(line + 1))
        .trimEnd()
        .replace(/,$/, '').length,
  };
}

function complete({ state, pos }: CompletionContext, { fields, types }: Declared): CompletionResult | null {
  const string = syntaxTree(state).resolveInner(pos, -1);
  const isName = string.name === 'PropertyName';
  if ((!isName && string.name !== 'String') || pos === string.to) return null;

  const path: string[] = [];
  for (let node = isName ? string.parent?.parent : string.parent; node; node = node.parent) {
    const name = node.name === 'Property' && node.firstChild;
    if (name) path.unshift(state.sliceDoc(name.from + 1, name.to - 1));
  }

  let type: ValueType | undefined;
  let members: InputField[] = fields;
  for (const step of path) {
    type = members.find(({ name }) => name === step)?.type;
    while (type?.kind === 'list') type = type.item;
    members = (type?.kind === 'object' && types.inputs[type.name]?.fields) || [];
  }
  const options = isName ? members : (type?.kind === 'enum' && types.enums[type.name]) || [];
  return {
    from: string.from + 1,
    validFor: /^\w*$/,
    options: options.map(({ name, description }) => ({ label: name, info: description })),
  };
}
