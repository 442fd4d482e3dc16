import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useReadSchema } from '@/components/feedback/useReadSchema';
import { Button, type ButtonProps } from '@/components/ui/Button';
import { counted } from '@/lib/values/counted';

export function ReloadSchemaButton({ hostId, ...button }: ButtonProps & { hostId: string }): ReactElement {
  const toasts = useToasts();
  const { start, cancel, isPending } = useReadSchema(hostId, {
    onSuccess: ({ collectionCount }) =>
      toasts.done(`Read the schema: ${counted(collectionCount, 'collection')}`),
    onError: toasts.fail,
  });
  return (
    // The second click of a double click would cancel what the first began.
    <Button {...button} onClick={({ detail }) => detail < 2 && (isPending ? cancel() : start())}>
      {isPending ? 'Stop reading the schema' : button.children}
    </Button>
  );
}
