import { ExternalLink, KeyRound, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { requestPermission } from '@/lib/extension/messaging/requestPermission';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { Mend } from '@/lib/values/failure';
import { SchemaFileButton } from './SchemaFileButton';

interface Props {
  mend: Mend;
  hostId: string | undefined;
  onMended: (() => void) | undefined;
}

export function MendButton({ mend, hostId, onMended }: Props): ReactNode {
  switch (mend.action) {
    case 'grant permission':
      return (
        <Button
          variant="primary"
          icon={ShieldCheck}
          onClick={() => requestPermission(mend.url).then((isGranted) => isGranted && onMended?.())}
        >
          Grant permission
        </Button>
      );
    case 'open in tab':
      return (
        <ButtonLink icon={ExternalLink} href={mend.url} target="_blank" rel="noreferrer">
          Open in a tab
        </ButtonLink>
      );
    case 'edit sign-in':
      // In a tab of its own, so that the work in this one stays.
      return (
        hostId &&
        !location.hash.startsWith(`#${routes.hosts()}`) && (
          <ButtonLink icon={KeyRound} href={optionsUrl(routes.host(hostId))} target="_blank">
            Edit the sign-in
          </ButtonLink>
        )
      );
    case 'load schema file':
      return hostId && <SchemaFileButton hostId={hostId} onLoaded={onMended} />;
  }
}
