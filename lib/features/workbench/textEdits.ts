import { type ASTNode, type Token, TokenKind } from 'graphql';
import { rangeOf } from './operationAt';

export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/** Adds to a list in parentheses, which starts at `start` if there is none yet. */
export function listWith(list: readonly ASTNode[], start: number, item: string): TextEdit {
  const last = list.at(-1);
  return last ? insertion(rangeOf(last).to, `, ${item}`) : insertion(start, `(${item})`);
}

export function listWithout(text: string, list: readonly ASTNode[], removed: readonly ASTNode[]): TextEdit[] {
  const firstKept = list.findIndex((node) => !removed.includes(node));
  if (firstKept === -1) {
    const [open, close] = [tokenBeside(list[0], 'prev'), tokenBeside(list.at(-1), 'next')];
    return open && close ? [{ from: open.start, to: close.end, insert: '' }] : [];
  }
  return removed.map((node) => {
    const { from, to } = rangeOf(node);
    if (list.indexOf(node) > firstKept) return removal(text, node);
    return { from, to: to + (/^[\s,]*/.exec(text.slice(to))?.[0].length ?? 0), insert: '' };
  });
}

function tokenBeside(node: ASTNode | undefined, side: 'prev' | 'next'): Token | null | undefined {
  let token = node?.loc?.[side === 'prev' ? 'startToken' : 'endToken'][side];
  while (token?.kind === TokenKind.COMMENT) token = token[side];
  return token;
}

/** Takes the space before a node too, but for the line break that ends a comment. */
export function removal(text: string, node: ASTNode): TextEdit {
  const { from, to } = rangeOf(node);
  const before = node.loc?.startToken.prev;
  const endsLine = /^[ \t,]*(\n|$)/.test(text.slice(to));
  return {
    from: before?.kind === TokenKind.COMMENT && !endsLine ? from : (before?.end ?? from),
    to,
    insert: '',
  };
}

export function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}
