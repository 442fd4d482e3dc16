import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import type { RestoreSource } from '@/lib/extension/messaging/backupCalls';
import { call } from '@/lib/extension/messaging/call';
import { Row, Rows } from './Rows';

/** Shows what taking something in would change, and does it once the user agrees. */
export function useRestore(verb: string, done: string): UseMutationResult<void, Error, RestoreSource> {
  const confirm = useConfirm();
  const toasts = useToasts();
  return useMutation({
    async mutationFn(incoming: RestoreSource) {
      const effects = await call('backup.preview', incoming);
      if (effects.length === 0) return toasts.done('All of it is here already, so nothing was changed.');

      const body = (
        <>
          <Rows>
            {effects.map(({ subject, changes }, index) => (
              <Row key={index} name={subject} detail={`${changes.join('. ')}.`} />
            ))}
          </Rows>
          <p>Everything else stays as it is.</p>
        </>
      );
      if (!(await confirm({ title: 'What this will change', verb, body }))) return;
      await call('backup.restore', incoming);
      toasts.done(done);
    },
  });
}
