// The edge of a POST: its body becomes a typed value here, or a BAD_MSG that says what is wrong with it.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import type { AppEnv } from './env.ts';
import { httpError } from './errors.ts';

export const bodyOfAtMost = (bytes: number): MiddlewareHandler<AppEnv> =>
  bodyLimit({
    maxSize: bytes,
    onError: (c) => httpError(c, 413, 'BAD_MSG', `The body may have at most ${bytes} bytes.`),
  });

/** `needed` names a field, for the answer to a body that is no object at all. */
export async function readBody<Body>(
  c: Context<AppEnv>,
  schema: z.ZodType<Body>,
  needed: keyof Body & string,
): Promise<Body | Response> {
  const parsed = schema.safeParse(await c.req.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.');
  return field
    ? httpError(c, 400, 'BAD_MSG', `The body has a bad field "${field}": ${issue?.message}.`, { field })
    : httpError(c, 400, 'BAD_MSG', `The body must be a JSON object with "${needed}".`);
}
