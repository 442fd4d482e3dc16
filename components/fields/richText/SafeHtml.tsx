import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import styles from '@/components/ui/Markdown.module.css';
import { SafeImage } from '@/components/ui/SafeImage';
import { SafeLink } from '@/components/ui/SafeLink';
import { useFields } from '../shared/FieldsProvider';
import { parseInert } from './parseInert';

const tags = (names: string): Set<string> => new Set(names.split(' '));
const KEPT = tags(
  'b blockquote caption code dd del div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 i li mark ol p pre s strong sub sup table tbody td tfoot th thead tr u ul',
);
const VOID = tags('br hr');
const NOT_PROSE = tags('iframe math noscript object script style svg template title');
const TABLE_PARTS = tags('table tbody tfoot thead tr');

/** HTML from a host, rebuilt from a list of harmless elements. No attribute of it reaches the page unjudged. */
export function SafeHtml({ html }: { html: string }): ReactElement {
  const { endpoint } = useFields();
  const content = useMemo(() => rebuild(parseInert(html), endpoint), [html, endpoint]);
  return <div className={styles.prose}>{content}</div>;
}

function rebuild(node: Node, base: string): ReactNode {
  if (node.nodeType === Node.TEXT_NODE)
    return TABLE_PARTS.has(node.parentElement?.localName ?? '') ? null : node.textContent;
  if (!(node instanceof Element) || NOT_PROSE.has(node.localName)) return null;

  const tag = node.localName;
  const attribute = (name: string): string => node.getAttribute(name) ?? '';
  if (VOID.has(tag)) return createElement(tag);
  if (tag === 'img') return <SafeImage source={attribute('src')} alt={attribute('alt')} base={base} />;

  const children = Array.from(node.childNodes, (child, index) => (
    <Fragment key={index}>{rebuild(child, base)}</Fragment>
  ));
  if (tag === 'a') return <SafeLink href={attribute('href')}>{children}</SafeLink>;
  return KEPT.has(tag) ? createElement(tag, null, children) : children;
}
