import type { ErrorCode } from '../shared/errors';

export function refusal(status: number, code: ErrorCode, message: string, headers?: HeadersInit): Response {
  return Response.json({ errors: [{ message, extensions: { code } }] }, { status, headers });
}
