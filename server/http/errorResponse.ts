import type { ErrorCode } from '../shared/errors';

export function errorResponse(
  status: number,
  code: ErrorCode,
  message: string,
  headers?: HeadersInit,
): Response {
  return Response.json({ errors: [{ message, extensions: { code } }] }, { status, headers });
}
