import type { JsonLines } from './JsonLines';

/** The text that a JSON string spells, or any other token as it is. */
export function textOf(token: string): string {
  if (!token.startsWith('"')) return token;
  try {
    return JSON.parse(token);
  } catch {
    return token;
  }
}

/** A token without needless escapes: some servers spell `Ł` as `\u0141`. */
export function plainly(token: string): string {
  if (!token.includes('\\')) return token;
  const text = textOf(token);
  return text === token ? token : JSON.stringify(text);
}

/** The value that starts on `line`, as formatted JSON. */
export function formattedAt(lines: JsonLines, line: number): string {
  const last = lines.endOf(line);
  const texts: string[] = [];
  for (let at = line; at <= last; at++) {
    const { key, value, hasComma } = lines.partsOf(at);
    const indent = '  '.repeat(lines.depthOf(at) - lines.depthOf(line));
    texts.push(`${indent}${key && at > line ? `${key}: ` : ''}${value}${hasComma && at < last ? ',' : ''}`);
  }
  return texts.join('\n');
}

/** The place of the value that starts on `line`, as JavaScript would write it: `data.posts[3].title`. */
export function pathAt(lines: JsonLines, line: number): string {
  const chain = [...lines.ancestorsOf(line), line];
  const steps = chain.slice(1).map((member, depth) => {
    const { key } = lines.partsOf(member);
    if (key) return /^"[A-Za-z_]\w*"$/.test(key) ? `.${textOf(key)}` : `[${key}]`;
    return `[${[...lines.childrenOf(chain[depth] ?? 0)].indexOf(member)}]`;
  });
  return steps.join('').replace(/^\./, '');
}

/** The line on which the member named `name` of the object on `line` starts. */
export function memberAt(lines: JsonLines, line: number, name: string): number | undefined {
  return [...lines.childrenOf(line)].find((child) => textOf(lines.partsOf(child).key) === name);
}
