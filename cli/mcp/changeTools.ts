import { z } from 'zod';
import { writerOn } from '@/lib/features/editing/sessionWriter';
import { CANCELLED } from '@/lib/features/editing/writer';
import type { Plan } from '@/lib/operations/plan';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed } from '@/lib/values/failure';
import type { ChangeIntent } from './changeIntent';
import { CHANGE_INPUT, intentOf } from './changeIntent';
import { Handles } from './Handles';
import { reportOf, SILENT_USER } from './reportWrite';
import type { Toolbox } from './Toolbox';

/** A change that has been shown to the agent. It is prepared afresh when it is applied, and must come out the same. */
interface PlannedChange extends ChangeIntent {
  /** The mutation and its variables. */
  mutation: string;
  warnings: string[];
}

export function addChangeTools(toolbox: Toolbox): void {
  const { session, host } = toolbox.opened;
  const plans = new Handles<PlannedChange>('plan');

  toolbox.add('plan_change', {
    description:
      'Works out a change to one record and gives its differences. Nothing is sent until apply_plan.',
    input: CHANGE_INPUT,
    async run(input, api) {
      const intent = await intentOf(api, input);
      const warnings: string[] = [];
      let planned: Plan | undefined;
      const writer = await writerOn(session, {
        ...SILENT_USER,
        proceedDespite: async (warning) => warnings.push(warning) > 0,
        async confirm(_title, [plan]) {
          planned = plan;
          return false;
        },
      });
      // In production a write is put to its user before it is sent, and this one says no.
      const result = await intent.write({ ...writer, isProduction: true });
      if (!planned) return reportOf(result);

      const plan = plans.add({ ...intent, warnings, mutation: stringifyExact(planned.operation) });
      const { title, differences } = intent;
      return {
        plan,
        title,
        differences,
        warnings,
        mutation: planned.operation.document,
        next: 'Nothing was sent. apply_plan sends it.',
      };
    },
  });

  toolbox.add('apply_plan', {
    description:
      'Sends a planned change, once, and checks it against the server. It is refused if the record has changed since.',
    input: { plan: z.string().describe('From plan_change') },
    writes: { destructiveHint: true, idempotentHint: true },
    async run({ plan: id }) {
      const { title, differences, warnings, mutation, write, isStale } = plans.take(id);
      const stale = new Failed({
        kind: 'refused',
        message: 'The record has changed since this was planned, so nothing was sent. Plan it again.',
      });
      const question = [`${title}?`, ...warnings, stringifyExact(differences, 2)].join('\n');
      if (host.production && !(await toolbox.askPerson(question))) return reportOf(CANCELLED);
      const writer = await writerOn(session, {
        ...SILENT_USER,
        resolveConflicts: () => Promise.reject(stale),
        proceedDespite: async (warning) => warnings.includes(warning) || Promise.reject(stale),
        confirm: async (_title, [plan]) =>
          (stringifyExact(plan?.operation) === mutation && !(await isStale?.())) || Promise.reject(stale),
      });
      return reportOf(await write({ ...writer, isProduction: true }));
    },
  });
}
