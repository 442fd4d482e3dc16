import { type GraphQLArgument, type GraphQLSchema, Kind, type SelectionSetNode } from 'graphql';
import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import {
  type Branch,
  branchesOf,
  selectionOf,
  type TreeSelection,
} from '@/lib/features/workbench/schemaTree';
import { grouped } from '@/lib/values/counted';
import styles from './Explorer.module.css';

/** Some root types have thousands of fields. */
const PAGE_SIZE = 60;

interface Place {
  schema: GraphQLSchema;
  /** The branches above. */
  path: Branch[];
  onTick: (path: Branch[], argument?: GraphQLArgument) => void;
}

export function Branches({
  branches,
  selections,
  ...place
}: Place & { branches: Branch[]; selections: SelectionSetNode | undefined }): ReactElement {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const shown = branches.filter((branch, index) => index < limit || selectionOf(selections, branch));
  return (
    <ul>
      {shown.map((branch) => (
        <BranchRow key={branch.name} branch={branch} selection={selectionOf(selections, branch)} {...place} />
      ))}
      {shown.length < branches.length && (
        <li className={styles.more}>
          <Button variant="link" onClick={() => setLimit(limit * 4)}>
            {grouped(branches.length - shown.length)} more
          </Button>
        </li>
      )}
    </ul>
  );
}

function BranchRow({
  branch,
  selection,
  schema,
  onTick,
  ...above
}: Place & { branch: Branch; selection: TreeSelection | undefined }): ReactElement {
  const [wasOpened, setWasOpened] = useState<boolean>();
  const { name, field, args, inner } = branch;
  const path = [...above.path, branch];
  const canOpen = Boolean(inner) || args.length > 0;
  const isOpen = canOpen && (wasOpened ?? Boolean(selection));
  const given =
    selection?.kind === Kind.FIELD ? selection.arguments?.map((argument) => argument.name.value) : [];
  const place = path.map((step) => step.name).join('.');

  return (
    <li>
      <div className={styles.row}>
        {canOpen && (
          <button
            type="button"
            aria-label={`Inside ${place}`}
            aria-expanded={isOpen}
            onClick={() => setWasOpened(!isOpen)}
          >
            <ChevronRight size={13} aria-hidden />
          </button>
        )}
        <label title={field?.deprecationReason ?? field?.description ?? undefined}>
          <input
            type="checkbox"
            aria-label={place}
            checked={Boolean(selection)}
            onChange={() => onTick(path)}
          />
          {field?.deprecationReason ? <s>{name}</s> : <span>{name}</span>}
          <small>{field?.type.toString()}</small>
        </label>
      </div>
      {isOpen && args.length > 0 && (
        <ul>
          {args.map((argument) => (
            <li key={argument.name} className={styles.row}>
              <label title={argument.description ?? undefined}>
                <input
                  type="checkbox"
                  aria-label={`${place}(${argument.name})`}
                  checked={Boolean(given?.includes(argument.name))}
                  onChange={() => onTick(path, argument)}
                />
                <span className={styles.argument}>{argument.name}:</span>
                <small>{argument.type.toString()}</small>
              </label>
            </li>
          ))}
        </ul>
      )}
      {isOpen && inner && (
        <Branches
          {...{ schema, path, onTick }}
          branches={branchesOf(schema, inner)}
          selections={selection?.selectionSet}
        />
      )}
    </li>
  );
}
