import type * as z from 'zod';
import { httpError } from '#protocol/http.ts';
import { text, type Text } from '#sim/text.ts';

const WORDED_STATUSES = [401, 429];

export class AdminFailure extends Error {
  readonly text: Text;
  readonly status: number | null;

  constructor(problem: Text, status: number | null = null) {
    super(problem.key);
    this.text = problem;
    this.status = status;
  }
}

export interface AdminRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Below `/api/admin/`. */
  path: string;
  body?: object;
}

/** Empty values are left out. */
export const withQuery = (path: string, query: Record<string, string>): string =>
  `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ''))}`;

/** Throws an `AdminFailure` that says what went wrong. */
export async function callAdmin<Answer>(
  key: string,
  { method, path, body }: AdminRequest,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const response = await fetch(`/api/admin/${path}`, {
    method,
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}`, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new AdminFailure(text('admin.failure.unreachable'));
  });
  const { ok, status } = response;
  const json: unknown = await response.json().catch(() => null);
  if (WORDED_STATUSES.includes(status)) throw new AdminFailure(text(`admin.failure.${status}`), status);
  const answer = schema.safeParse(json);
  if (ok && answer.success) return answer.data;
  const message = httpError.safeParse(json).data?.message;
  throw new AdminFailure(
    message ? text('admin.failure.refused', { message }) : text('admin.failure.unreadable'),
    status,
  );
}
