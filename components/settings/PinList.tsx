import { useQuery } from '@tanstack/react-query';
import { Pencil, Pin as PinIcon, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import type { PinStart } from '@/components/pins/PinDialog';
import { usePinDialog } from '@/components/pins/usePinDialog';
import { useSnapshot } from '@/components/state/Snapshot';
import { useHosts } from '@/components/state/useHosts';
import { Button, IconButton } from '@/components/ui/Button';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { Cluster, Section } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import type { Pin } from '@/lib/features/pins/pin';
import type { Host } from '@/lib/session/host/host';
import { Row, Rows } from './Rows';
import styles from './Settings.module.css';

export function PinList(): ReactElement {
  const pins = useSnapshot()?.pins ?? [];
  const confirm = useConfirm();
  const toasts = useToasts();
  const edit = usePinDialog();

  async function remove({ id, title }: Pin): Promise<void> {
    const body = <p>The view or query that it shows is kept.</p>;
    if (await confirm({ title: `Remove the pin ${title}?`, verb: 'Remove', danger: true, body })) {
      await call('pins.remove', { id }).catch(toasts.fail);
    }
  }

  return (
    <Section title="Pins">
      <Rows>
        {pins.map(({ pin, host, reading }) => (
          <Row
            key={pin.id}
            name={pin.title}
            detail={reading?.problem ? `${host.name}. Not refreshed: ${reading.problem}` : host.name}
          >
            <IconButton icon={Pencil} label={`Edit ${pin.title}`} onClick={() => edit(pin)} />
            <IconButton icon={Trash2} label={`Remove ${pin.title}`} onClick={() => remove(pin)} />
          </Row>
        ))}
      </Rows>
      <Cluster>
        <Menu trigger={<Button icon={PinIcon}>Pin a saved query</Button>}>
          <SavedQueries onPick={edit} />
        </Menu>
        <p className={styles.quiet}>To pin a view, use the pin above its table.</p>
      </Cluster>
    </Section>
  );
}

function SavedQueries({ onPick }: { onPick: (start: PinStart) => void }): ReactElement {
  const hosts = useHosts().data?.hosts ?? [];
  const {
    data = [],
    error,
    isPending,
  } = useQuery({
    queryKey: ['pinnable', hosts.map(({ id }) => id)],
    queryFn: async () => (await Promise.all(hosts.map(queriesOf))).flat(),
    gcTime: 0,
  });
  return (
    <>
      {data.map(({ start, hostName }, index) => (
        <MenuItem key={index} onSelect={() => onPick(start)}>
          {start.title} {hosts.length > 1 && <span className={styles.quiet}>{hostName}</span>}
        </MenuItem>
      ))}
      {data.length === 0 && (
        <MenuItem disabled onSelect={() => {}}>
          {error?.message ?? (isPending ? 'Loading...' : 'Save a query on the Query page first')}
        </MenuItem>
      )}
    </>
  );
}

async function queriesOf({
  id: hostId,
  name: hostName,
}: Host): Promise<{ start: PinStart; hostName: string }[]> {
  const queries = await call('pins.queries', { hostId });
  return queries.map(({ name, source }) => ({ start: { hostId, title: name, source }, hostName }));
}
