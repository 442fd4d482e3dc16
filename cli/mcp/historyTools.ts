import { z } from 'zod';
import { historyOf, plainEntry } from '@/lib/features/editing/history';
import { writerOn } from '@/lib/features/editing/sessionWriter';
import { undoWithoutForm } from '@/lib/features/editing/undoWithoutForm';
import { CANCELLED } from '@/lib/features/editing/writer';
import { describeTally } from '@/lib/session/jobs/job';
import { describeUndo } from '@/lib/session/jobs/planUndo';
import { Failed } from '@/lib/values/failure';
import { entryToUndo } from '../host/findEntry';
import { reportOf, SILENT_USER } from './reportWrite';
import type { Toolbox } from './Toolbox';

const PAGE = 20;

export function addHistoryTools(toolbox: Toolbox): void {
  const { session, host } = toolbox.opened;
  const isConfirmed = async (question: string): Promise<boolean> =>
    !host.production || toolbox.askPerson(question);

  toolbox.add('list_changes', {
    description:
      'Lists the writes that these tools and Graphdeck’s commands have made, newest first, with their values.',
    input: { offset: z.int().min(0).optional() },
    async run({ offset = 0 }) {
      const entries = await historyOf(session);
      const more = offset + PAGE < entries.length ? `Call again with offset ${offset + PAGE}.` : undefined;
      return { total: entries.length, more, changes: entries.slice(offset, offset + PAGE).map(plainEntry) };
    },
  });

  toolbox.add('undo_change', {
    description: 'Undoes a change. It never overwrites a value that has changed since.',
    input: {
      change: z.string().describe('An id from apply_plan or list_changes'),
      accept: z.boolean().optional().describe('Go ahead despite the warning that an earlier call gave'),
    },
    writes: { destructiveHint: true, idempotentHint: true },
    async run({ change: id, accept = false }) {
      const { title, job, change } = entryToUndo(await historyOf(session), id);
      if (job) {
        const plan = await session.jobs.planUndo(id);
        if (!(await isConfirmed([`Undo “${title}”?`, ...describeUndo(plan)].join(' '))))
          return reportOf(CANCELLED);
        const undoId = await session.jobs.createUndo(plan, host.production);
        await session.jobs.run(undoId);
        const { tally, failure } = await session.jobs.get(undoId);
        return {
          change: undoId,
          outcome: describeTally(tally),
          stoppedBy: failure?.message,
          notUndone: plan.brief.leaves,
        };
      }

      const warnings: string[] = [];
      const writer = await writerOn(session, {
        ...SILENT_USER,
        confirm: () => isConfirmed([`Undo “${title}”?`, ...warnings].join(' ')),
        async proceedDespite(warning) {
          if (accept) return warnings.push(warning) > 0;
          throw new Failed({
            kind: 'refused',
            message: `${warning} Nothing was sent. To go ahead, call again with accept: true.`,
          });
        },
      });
      return { ...reportOf(await undoWithoutForm(writer, change)), warnings };
    },
  });
}
