import type { HostVariable } from '@/lib/features/workbench/query';
import { z } from '@/lib/session/store/zod';
import { ADDS_SECRETS, mayStoreSecrets } from '../hostSecrets';
import { KEYS } from '../keys';
import { mergeList } from '../merge';
import type { HostItemSpec } from '../spec';

/** A secret one is listed with a null value. A restore adds those that a host lacks, and replaces none. */
export const VARIABLES: HostItemSpec<HostVariable[]> = {
  key: KEYS.variables,
  schema: z.array(z.object({ name: z.string(), value: z.string().nullable(), secret: z.boolean() })),
  empty: [],
  isShared: true,
  isCopied: false,
  merge(present, incoming) {
    const lacking = incoming.filter(({ name }) => !present.some((one) => one.name === name));
    return mergeList('variable', present, lacking.map(withheld), ({ name }) => name);
  },
  scrub: (variables, hider) =>
    variables.map((one) => withheld({ ...one, value: one.value && hider.inText(one.value) })),
};

/** The values of a host's secret variables, with the one origin that they may be sent to. */
export interface SecretVariables {
  origin: string;
  values: { name: string; value: string }[];
}

export const SECRET_VARIABLES: HostItemSpec<SecretVariables | null> = {
  key: KEYS.secretVariables,
  schema: z
    .object({ origin: z.string(), values: z.array(z.object({ name: z.string(), value: z.string() })) })
    .nullable(),
  empty: null,
  isShared: false,
  isCopied: false,
  merge: (present, incoming, host) =>
    !present?.values.length && incoming?.values.length && mayStoreSecrets(host, incoming)
      ? { value: incoming, changes: [ADDS_SECRETS] }
      : { value: present, changes: [] },
  scrub: () => null,
};

export function withheld(variable: HostVariable): HostVariable {
  return variable.secret ? { ...variable, value: null } : variable;
}
