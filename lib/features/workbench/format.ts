import { parseDocument } from '@/lib/transport/chooseOperation';
import { parseJson } from '@/lib/values/jsonText';
import { isBlank } from './operationAt';
import { JsonLines } from './result/JsonLines';
import { formattedAt } from './result/lineText';

/** Prettier is used because graphql's own printer drops comments. Throws for text that does not parse. */
export async function formatDocument(document: string): Promise<string> {
  if (isBlank(document)) return document;
  parseDocument(document);
  const [{ format }, plugin] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/graphql'),
  ]);
  return format(document, { parser: 'graphql', plugins: [plugin] });
}

/** Changes only white space, so that digits and escapes stay as typed. Text that is not JSON is left alone. */
export function formatVariables(text: string): string {
  return parseJson(text).problem === undefined ? formattedAt(new JsonLines(text), 0) : text;
}
