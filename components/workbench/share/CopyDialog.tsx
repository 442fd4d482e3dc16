import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { Checkbox } from '@/components/ui/Checkbox';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Dialog } from '@/components/ui/Dialog';
import { Labelled } from '@/components/ui/Labelled';
import { NativeSelect } from '@/components/ui/TextInput';
import { type Command, type RequestText, SPELLINGS } from '@/lib/features/workbench/commands';

interface Props {
  hostId?: string;
  spell: (withSecrets: boolean) => Promise<Command>;
  onClose: () => void;
}

export function CopyDialog({ hostId, spell, onClose }: Props): ReactElement {
  const [spelling, setSpelling] = useState<RequestText>('curl');
  const [withSecrets, setWithSecrets] = useState(false);
  const command = useQuery({
    queryKey: ['command', withSecrets],
    queryFn: () => spell(withSecrets),
    gcTime: 0,
  });

  return (
    <Dialog title="Copy as a command" wide onClose={onClose}>
      <Labelled label="Tool">
        {(control) => (
          <NativeSelect
            {...control}
            value={spelling}
            onChange={(event) => setSpelling(event.target.value as RequestText)}
          >
            {/* `graphdeck run` needs an operation's text. */}
            {Object.keys(SPELLINGS)
              .filter((name) => !(command.data?.persisted && name === 'graphdeck run'))
              .map((name) => (
                <option key={name}>{name}</option>
              ))}
          </NativeSelect>
        )}
      </Labelled>
      <Loaded query={command} label="Writing it out…" hostId={hostId}>
        {(request) => <CodeBlock label="Command" text={SPELLINGS[spelling](request)} />}
      </Loaded>
      <Checkbox
        label="Include secrets"
        hint="Otherwise the host’s headers, secret variables and passwords are written as <secret>."
        checked={withSecrets}
        onChange={setWithSecrets}
      />
    </Dialog>
  );
}
