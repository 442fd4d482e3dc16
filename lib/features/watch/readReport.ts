import { z } from '@/lib/session/store/zod';
import { MAX_TEXT_LENGTH, type Report, TRANSPORTS } from './report';

const short = z.string().max(200);
const line = z.string().max(16_000);
const long = z.string().max(MAX_TEXT_LENGTH);
const amount = z.number().min(0).max(1e12);

const REPORT = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('request'),
    id: short,
    transport: z.enum(TRANSPORTS),
    method: z.enum(['GET', 'POST']),
    url: z.url({ protocol: /^(http|ws)s?$/ }).max(100_000),
    headers: z.array(z.tuple([short, line])).max(50),
    withCookies: z.boolean(),
    body: long.nullable(),
    upload: z.object({ map: line, files: z.record(short, line) }).optional(),
    greeting: line.optional(),
  }),
  z.object({
    type: z.literal('message'),
    id: short,
    text: long.nullable(),
    bytes: amount,
    status: z.int().min(0).max(999).nullable(),
    elapsedMs: amount,
  }),
  z.object({ type: z.literal('end'), id: short, isCut: z.boolean() }),
]);

/** The report in a text from a page. Undefined for anything else, whatever it is. */
export function readReport(text: unknown): Report | undefined {
  try {
    return typeof text === 'string' ? REPORT.parse(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
