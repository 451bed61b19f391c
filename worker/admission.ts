// Gets a socket its first lease of the day's budget, so that the room never has to wait for one.
import type { Context } from 'hono';
import { assumedAdmission, type Admission, type SocketPurpose } from '#protocol/budget.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { within } from '#room/directory/patience.ts';
import { callerOf } from './addresses.ts';
import { directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';

const PATIENCE_MS = 1000;

/** Undefined on a server with no budget. */
export async function admissionOf(
  c: Context<AppEnv>,
  purpose: SocketPurpose,
): Promise<Admission | undefined> {
  if (readVariables(settingsSchema, c.env).DAILY_BUDGET === 'off') return undefined;
  const subscriber = callerOf(c);
  try {
    return await within<Admission>(PATIENCE_MS, directoryOf(c).admit(subscriber, purpose));
  } catch (error) {
    console.error(
      JSON.stringify({ event: 'directory.failed', requestId: c.get('requestId'), error: String(error) }),
    );
    return assumedAdmission(subscriber, purpose);
  }
}
