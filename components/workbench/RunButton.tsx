import type { OperationDefinitionNode } from 'graphql';
import { ChevronDown, Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { Badge } from '@/components/ui/Badge';
import { Button, IconButton } from '@/components/ui/Button';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { rangeOf } from '@/lib/features/workbench/operationAt';
import type { QueryTab } from '@/lib/features/workbench/query';
import styles from './state/Query.module.css';
import { useStore, useWorkbench } from './state/workbench';

interface Props {
  tab: QueryTab;
  operations: OperationDefinitionNode[];
  operation: OperationDefinitionNode | undefined;
  onRun: (at?: number) => void;
}

export function RunButton({ tab, operations, operation, onRun }: Props): ReactElement {
  const { runner } = useWorkbench().state.memoryOf(tab.id);
  const { phase } = useStore(runner);
  const isBusy = phase !== 'idle' && phase !== 'over';
  const hasChoice = operations.length > 1;
  useShortcut('run', () => onRun());
  useShortcut('cancel', isBusy ? () => runner.cancel() : undefined);

  return (
    <>
      {hasChoice && (
        <Menu
          align="end"
          trigger={<IconButton icon={ChevronDown} label="Choose an operation to run" disabled={isBusy} />}
        >
          {operations.map((node) => (
            <MenuItem key={rangeOf(node).from} onSelect={() => onRun(rangeOf(node).from)}>
              {node.name?.value ?? 'Unnamed'}
              <Badge tone={node.operation === 'mutation' ? 'warning' : 'neutral'}>{node.operation}</Badge>
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button
        className={styles.run}
        variant={isBusy ? 'default' : 'primary'}
        icon={isBusy ? Square : Play}
        // The second click of a double click would cancel what the first began.
        onClick={({ detail }) => detail < 2 && (isBusy ? runner.cancel() : onRun())}
      >
        <span>{isBusy ? 'Stop' : `Run ${(hasChoice && operation?.name?.value) || ''}`.trim()}</span>
      </Button>
    </>
  );
}
