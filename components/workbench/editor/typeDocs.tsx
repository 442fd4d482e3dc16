import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, type TooltipView } from '@codemirror/view';
import { isMetaKeyPressed, offsetToPos } from 'cm6-graphql';
import { type GraphQLSchema, getNamedType } from 'graphql';
import { getContextAtPosition } from 'graphql-language-service';
import { createRoot } from 'react-dom/client';
import { Markdown } from '@/components/ui/Markdown';
import { withParameters } from '@/lib/features/navigation/routes';
import { keyOf } from './basics';

interface Docs {
  from: number;
  to: number;
  /** The type that declares it, if it is a field or an argument. */
  owner?: { type: string; field: string };
  name: string;
  type: string;
  /** Without its list and non-null marks. */
  namedType: string;
  notes: string[];
}

/** Shows what a name means on hover, and opens its type in Schema on a shortcut or a click with Ctrl or Cmd. */
export function typeDocs(schema: GraphQLSchema, hostId: string): Extension {
  const hrefOf = (type: string, field?: string): string =>
    `#${withParameters(`/schema/${type}`, { host: hostId, field })}`;

  function jump({ state }: EditorView, at: number | null): boolean {
    const docs = at !== null && docsAt(schema, state, at);
    if (docs) location.hash = hrefOf(docs.namedType);
    return Boolean(docs);
  }

  function draw({ owner, name, type, namedType, notes }: Docs): TooltipView {
    const dom = document.createElement('div');
    const root = createRoot(dom);
    root.render(
      <div className="cm-typeDocs">
        <code>
          {name !== type && <>{owner ? <a href={hrefOf(owner.type, owner.field)}>{name}</a> : name}: </>}
          <a href={hrefOf(namedType)}>{type}</a>
        </code>
        {notes.length > 0 && <Markdown text={notes.join('\n\n')} />}
      </div>,
    );
    // The editor may be going in the middle of React's own work, when no root can be unmounted.
    return { dom, destroy: () => queueMicrotask(() => root.unmount()) };
  }

  return [
    hoverTooltip(({ state }, at) => {
      const docs = docsAt(schema, state, at);
      return docs ? { pos: docs.from, end: docs.to, create: () => draw(docs) } : null;
    }),
    keymap.of([
      {
        key: keyOf('jumpToType'),
        preventDefault: true,
        run: (view) => jump(view, view.state.selection.main.head),
      },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => isMetaKeyPressed(event) && jump(view, view.posAtCoords(event)),
    }),
  ];
}

function docsAt(schema: GraphQLSchema, editor: EditorState, at: number): Docs | undefined {
  const word = editor.wordAt(at);
  const context =
    word && getContextAtPosition(editor.doc.toString(), offsetToPos(editor.doc, word.from), schema);
  if (!word || !context) return undefined;

  const { fieldDef, argDef, objectFieldDefs, parentType, inputType } = context.typeInfo;
  const text = editor.sliceDoc(word.from, word.to);
  const { kind } = context.state;
  const isField = kind === 'Field' || kind === 'AliasedField';
  const member = isField
    ? fieldDef
    : kind === 'Argument'
      ? argDef
      : kind === 'ObjectField'
        ? objectFieldDefs?.[text]
        : undefined;
  const type =
    member?.type ??
    (kind === 'NamedType' ? schema.getType(text) : /Variable|EnumValue/.test(String(kind)) && inputType);
  if (!type) return undefined;

  const named = getNamedType(type);
  const owner =
    isField && parentType && member ? { type: String(parentType), field: member.name } : undefined;
  const reason = member && 'deprecationReason' in member && member.deprecationReason;
  const deprecation = reason && `Deprecated: ${reason}`;
  return {
    from: word.from,
    to: word.to,
    owner,
    name: owner ? `${owner.type}.${owner.field}` : text,
    type: String(type),
    namedType: named.name,
    notes: [member ? member.description : named.description, deprecation].flatMap((note) => note || []),
  };
}
