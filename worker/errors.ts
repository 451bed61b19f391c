import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type * as z from 'zod';
import { CLOSE_CODES, type ErrorCode, type HttpError, type ServerMessage } from '#protocol/index.ts';
import type { AppEnv } from './env.ts';

const CLOSE_POLICY = 1008;
const CLOSE_SERVER_ERROR = 1011;
const CLOSE_CODE_OF: Partial<Record<ErrorCode, number>> = {
  INTERNAL: CLOSE_SERVER_ERROR,
  STORAGE: CLOSE_CODES.outage,
  QUOTA: CLOSE_CODES.outage,
};

export const isUpgrade = (c: Context<AppEnv>): boolean =>
  c.req.path === '/ws' && c.req.header('Upgrade')?.toLowerCase() === 'websocket';

export function httpError(
  c: Context<AppEnv>,
  status: ContentfulStatusCode,
  error: ErrorCode | 'BLOCKED' | 'DIRECTORY_DOWN' | 'NOT_FOUND' | 'ROOM_UNREADABLE' | 'UPGRADE_REQUIRED',
  message: string,
  details: HttpError['details'] = {},
): Response {
  return c.json({ error, message, details, requestId: c.get('requestId') } satisfies HttpError, status);
}

/** For a part of the path or of the query. */
export function badRequest(c: Context<AppEnv>, { issues: [issue] }: z.ZodError): Response {
  const field = issue?.path.join('.');
  return httpError(c, 400, 'BAD_MSG', `The address has a bad "${field}": ${issue?.message}.`, { field });
}

/** A browser cannot read why an upgrade failed, so the socket opens, is told why, and closes. */
function socketError(code: ErrorCode, msg: string, retryAt?: number): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.send(JSON.stringify({ t: 'error', code, msg, retryAt } satisfies ServerMessage));
  server.close(CLOSE_CODE_OF[code] ?? CLOSE_POLICY, code);
  return new Response(null, { status: 101, webSocket: client });
}

/** Answers in the form that the caller can read. */
export function refuse(
  c: Context<AppEnv>,
  status: ContentfulStatusCode,
  code: ErrorCode,
  message: string,
  details?: HttpError['details'],
): Response {
  return isUpgrade(c) ? socketError(code, message) : httpError(c, status, code, message, details);
}

/** At a limit, which ends at `retryAt`. */
export function refuseUntil(c: Context<AppEnv>, code: ErrorCode, message: string, retryAt: number): Response {
  if (isUpgrade(c)) return socketError(code, message, retryAt);
  c.header('Retry-After', String(Math.ceil((retryAt - Date.now()) / 1000)));
  return httpError(c, 429, code, message, { retryAt });
}
