import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { FileButton } from '@/components/ui/FileButton';
import { call } from '@/lib/extension/messaging/call';

export function SchemaFileButton({
  hostId,
  onLoaded,
}: {
  hostId: string;
  onLoaded?: () => void;
}): ReactElement {
  const load = useMutation({
    mutationFn: (file: File) => call('schema.loadFile', { hostId, file }),
    onSuccess: () => onLoaded?.(),
  });
  return (
    <>
      <FileButton
        icon={FileUp}
        accept=".graphql,.graphqls,.gql,.sdl,.json"
        disabled={load.isPending}
        onPick={(file) => load.mutate(file)}
      >
        Load a schema file
      </FileButton>
      {load.error && <p role="alert">{load.error.message}</p>}
    </>
  );
}
