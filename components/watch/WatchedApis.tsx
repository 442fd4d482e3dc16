import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { HostMarks } from '@/components/hosts/HostStatus';
import { Badge } from '@/components/ui/Badge';
import { Button, ButtonLink } from '@/components/ui/Button';
import { routes } from '@/lib/features/navigation/routes';
import type { WatchedApi } from '@/lib/features/watch/operation';
import type { Host } from '@/lib/session/host/host';
import { follows, hostFor } from './hostFor';
import styles from './Watch.module.css';

interface Props {
  apis: WatchedApi[];
  hosts: Host[];
  onConnect: (api: WatchedApi) => void;
}

export function WatchedApis({ apis, hosts, onConnect }: Props): ReactNode {
  if (apis.length === 0) return null;
  return (
    <ul className={styles.sources} aria-label="APIs">
      {apis.map((api) => {
        const host = hostFor(api, hosts);
        const isFollowed = host && follows(host, api);
        return (
          <li key={`${api.origin} ${api.endpoint}`}>
            <Badge tone={host ? 'success' : 'neutral'}>{host ? 'Connected' : 'API'}</Badge>
            <span className={styles.what} title={api.endpoint}>
              <code>{api.endpoint}</code>{' '}
              <small>
                {isFollowed ? 'follows the sign-in at' : 'as used by'} {new URL(api.origin).host}
              </small>
            </span>
            {host && <HostMarks host={host} />}
            {!isFollowed && (
              <Button
                size="small"
                variant={host ? 'quiet' : 'primary'}
                icon={Plug}
                onClick={() => onConnect(api)}
              >
                {host ? 'Connect again' : 'Connect to this API'}
              </Button>
            )}
            {host && (
              <ButtonLink size="small" href={`#${routes.data(host.id)}`}>
                Browse data
              </ButtonLink>
            )}
          </li>
        );
      })}
    </ul>
  );
}
