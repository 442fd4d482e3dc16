import { publishingOf } from '@/lib/model/publishing';
import type { Action, Model, Resource } from '@/lib/model/types';
import type { AddressedRow } from './address';
import { chosenParts, resourceAt } from './address';
import type { Reader } from './execute';
import type { Assurances, Plan, Refusal } from './plan';
import { refuse } from './plan';
import { actionValuesFor, planAction } from './planWrite';
import { checkAim, prepareUpdate, refuseVariant } from './prepareWrite';
import { spellWrite } from './safeguards';
import { planOf } from './writeValues';

export type PublicationChange = 'publish' | 'unpublish';

/** True if the API has a write for it. */
export function canChangePublication(model: Model, resource: Resource, kind: PublicationChange): boolean {
  const publishing = publishingOf(model, resource);
  const takesStage = Object.hasOwn(resource.update?.call.arguments ?? {}, publishing?.stage?.argument ?? '');
  return Boolean(publishing?.[kind] ?? publishing?.status ?? (kind === 'publish' && takesStage));
}

/** Plans to publish a record as it was just read, or to take it from the public's view. */
export async function preparePublication(
  reader: Reader,
  current: AddressedRow,
  kind: PublicationChange,
  assurances: Assurances,
): Promise<Plan | Refusal> {
  const { model } = reader;
  const { address } = current;
  const resource = resourceAt(model, address);
  const { stage, status, [kind]: action } = publishingOf(model, resource) ?? {};
  if (action) return planByAction(resource, action, current, kind);

  const { update } = resource;
  if (!update || !canChangePublication(model, resource, kind))
    return refuse('unsupported', `The API has no way to ${kind} it.`);
  const values = status ? { [status.name]: kind === 'publish' ? status.live : status.draft } : {};
  if (!stage) return prepareUpdate(reader, current, values, assurances);

  const aimed = await checkAim(reader, update, 'update', current);
  const written = aimed.ok ? spellWrite(model, update, current, values, { ...assurances, ...aimed }) : aimed;
  if (!written.ok) return written;
  const variables = { ...written.variables, [stage.argument]: stage.live };
  return planOf(kind, resource, update, { variables, values, address });
}

function planByAction(
  resource: Resource,
  action: Action,
  current: AddressedRow,
  kind: PublicationChange,
): Plan | Refusal {
  const { address } = current;
  const values = actionValuesFor(action, current) ?? {};
  if (chosenParts(resource, address.variant).some((name) => !Object.hasOwn(values, name)))
    return refuseVariant(resource, kind, address.variant);
  const plan = planAction(action, values);
  return plan.ok ? { ...plan, kind, address, values: {} } : plan;
}
