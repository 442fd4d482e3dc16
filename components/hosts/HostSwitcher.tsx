import { ChevronsUpDown, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '@/components/ui/Menu';
import type { Host } from '@/lib/session/host/host';
import { HostMarks, HostName } from './HostStatus';
import styles from './HostStatus.module.css';

interface Props {
  hosts: Host[];
  current: Host;
  onSwitch: (host: Host) => void;
  onAdd: () => void;
}

export function HostSwitcher({ hosts, current, onSwitch, onAdd }: Props): ReactElement {
  const trigger = (
    <Button className={styles.switcher} aria-label={`Switch host: ${current.name}`}>
      <HostName host={current} />
      <ChevronsUpDown size={14} aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {hosts.map((host) => (
        <MenuChoice key={host.id} checked={host.id === current.id} onSelect={() => onSwitch(host)}>
          <HostName host={host} />
          <HostMarks host={host} />
        </MenuChoice>
      ))}
      <MenuSeparator />
      <MenuItem icon={Plus} onSelect={onAdd}>
        Add a host
      </MenuItem>
    </Menu>
  );
}
