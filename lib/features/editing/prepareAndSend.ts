import { resourceAt } from '@/lib/operations/address';
import type { Assurances, Refusal } from '@/lib/operations/plan';
import { isRisk } from '@/lib/operations/plan';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { stringifyExact } from '@/lib/values/exactJson';
import { withFilesNamed } from '@/lib/values/files';
import type { WriteResult, Writer, WriteSubject } from './writer';
import { CANCELLED, refused, resultOf, subjectOf } from './writer';

/**
 * Prepares a write and sends it. It is prepared again after each question to the user, so that what is sent always
 * rests on what the server held a moment before. `prepare` gives undefined to be called again.
 */
export async function prepareAndSend(
  writer: Writer,
  prepare: (assurances: Assurances) => Promise<PreparedWrite | Refusal | WriteResult | undefined>,
  { title, isConfirmed = false, alwaysAsks = false, subject }: Sending,
): Promise<WriteResult> {
  const accepted = new Set<string>();
  let confirmed: string | undefined;

  for (;;) {
    const write = await prepare({ accepts: (warning) => accepted.has(warning) });
    if (!write) continue;
    if ('status' in write) return write;
    if (!write.ok) {
      if (!isRisk(write)) return refused(write);
      if (!(await writer.proceedDespite(write.message))) return CANCELLED;
      accepted.add(write.message);
      continue;
    }

    const { plan, before } = write;
    const resource = plan.address && resourceAt(writer.model, plan.address);
    const about = { ...(resource ? subjectOf(resource, before, plan.values) : NO_SUBJECT), ...subject };
    // A delete is agreed to for its record, whatever version that is at by then.
    const sent =
      plan.kind === 'delete' ? plan.kind : stringifyExact(withFilesNamed(plan.operation.variables));
    if ((writer.isProduction || alwaysAsks) && !isConfirmed && sent !== confirmed) {
      if (!(await writer.confirm(typeof title === 'string' ? title : title(about.label), [plan])))
        return CANCELLED;
      confirmed = sent;
      continue;
    }
    return resultOf(await writer.send(plan, about, isConfirmed || confirmed !== undefined));
  }
}

export interface Sending {
  /** Of the question that confirms it. */
  title: string | ((label: string | null) => string);
  /** The user has already confirmed it, as one of several. */
  isConfirmed?: boolean;
  /** It is confirmed on any host, and not only in production. */
  alwaysAsks?: boolean;
  subject?: Partial<WriteSubject>;
}

const NO_SUBJECT: WriteSubject = { resourceId: '', label: null, before: null, secrets: [] };
