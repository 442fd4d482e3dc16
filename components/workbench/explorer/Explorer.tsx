import type { EditorView } from '@codemirror/view';
import { type DocumentNode, OperationTypeNode } from 'graphql';
import { type ReactElement, type RefObject, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { NoSchema } from '@/components/hosts/NoSchema';
import { Notice } from '@/components/ui/Notice';
import { Placeholder } from '@/components/ui/Placeholder';
import { SearchInput } from '@/components/ui/SearchInput';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { branchesOf } from '@/lib/features/workbench/schemaTree';
import { canTick, operationFor, type Tick, toggle } from '@/lib/features/workbench/tickBranch';
import shared from '../state/Query.module.css';
import { useSchema } from '../state/useSchema';
import { useWorkbench } from '../state/workbench';
import { Branches } from './Branches';
import styles from './Explorer.module.css';

interface Props {
  parsed: DocumentNode | undefined;
  /** False while the text has a syntax error, and `parsed` is of an earlier one. */
  isReadable: boolean;
  cursor: number;
  editor: RefObject<EditorView | null>;
}

/** The schema as a tree of tick boxes. The text is the only state: ticks are read from it and written to it. */
export default function Explorer({ parsed, isReadable, cursor, editor }: Props): ReactElement {
  const { host } = useWorkbench();
  const [search, setSearch] = useState('');

  function tick(clicked: Tick): void {
    const view = editor.current;
    const text = view?.state.doc.toString() ?? '';
    if (!view || !canTick(text)) return;
    const edits = toggle(text, view.state.selection.main.head, clicked);
    const changes = view.state.changes(edits);
    // The cursor follows, so that Run means the operation that was just changed.
    const last = edits.at(-1);
    const anchor = last && changes.mapPos(last.from, 1);
    view.dispatch({ changes, ...(anchor !== undefined && { selection: { anchor } }), scrollIntoView: true });
  }

  return (
    <Loaded query={useSchema(host)} label="Opening the schema…" hostId={host.id}>
      {(schema) => {
        if (!schema) return <NoSchema host={host} />;
        const roots = Object.values(OperationTypeNode)
          .map((type) => {
            const root = schema.getRootType(type);
            const branches = root
              ? branchesOf(schema, root).filter(({ name }) => holdsWords([name], search))
              : [];
            return { type, branches, rootFields: Object.keys(root?.getFields() ?? {}) };
          })
          .filter(({ branches }) => branches.length > 0);
        return (
          <>
            <div className={shared.tools}>
              <SearchInput label="Search root fields" value={search} onChange={setSearch} />
            </div>
            {roots.length === 0 && <Placeholder text="Nothing matches." />}
            <fieldset className={styles.tree} disabled={!isReadable} hidden={roots.length === 0}>
              {roots.map(({ type, branches, rootFields }) => (
                <section key={type}>
                  <h2>{type}</h2>
                  <Branches
                    {...{ schema, branches }}
                    path={[]}
                    selections={operationFor(parsed, cursor, type)?.selectionSet}
                    onTick={(path, argument) => tick({ type, rootFields, path, argument })}
                  />
                </section>
              ))}
            </fieldset>
            {!isReadable && (
              <Notice className={styles.waiting}>The tree waits until the text can be read.</Notice>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
