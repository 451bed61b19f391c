// The edge: a frame becomes a typed request here, or a BAD_MSG that says what is wrong with it.
import type * as z from 'zod';
import { deny, type Denial } from './denial.ts';
import {
  clientMessage,
  envelope,
  HEAVY_REQUESTS,
  LIMITS,
  type Request,
  type ServerMessage,
} from '#protocol/index.ts';

export interface ReplyAddress {
  rid?: number;
  /** A `b.progress` without a `rid` is never answered, since a page would show the error to its player. */
  silent: boolean;
}

export type Inbound = ReplyAddress & ({ request: Request } | { denial: Denial });

const QUOTED_LENGTH = 80;
const encoder = new TextEncoder();

const isOversized = (frame: string): boolean =>
  frame.length > LIMITS.frameBytes || encoder.encode(frame).length > LIMITS.frameBytes;

const unreadable = (msg: string): Inbound => ({ silent: false, denial: deny('BAD_MSG', msg) });

function malformed(type: string, error: z.ZodError): Denial {
  const [issue] = error.issues;
  const strayKey = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const detail = issue && [...issue.path, ...strayKey].join('.').slice(0, QUOTED_LENGTH);
  const msg =
    detail === 't'
      ? `Unknown message type ${JSON.stringify(type.slice(0, QUOTED_LENGTH))}.`
      : `${type} has a bad field "${detail}": ${issue?.message}.`;
  return { code: 'BAD_MSG', msg, detail };
}

export function parseFrame(frame: string | ArrayBuffer): Inbound {
  if (typeof frame !== 'string') return unreadable('A frame must be text, not binary.');
  if (isOversized(frame)) return unreadable(`A frame may be at most ${LIMITS.frameBytes} bytes.`);

  let json: unknown;
  try {
    json = JSON.parse(frame);
  } catch {
    return unreadable('The frame is not valid JSON.');
  }

  const head = envelope.safeParse(json);
  if (!head.success) return unreadable('A message is an object whose "rid", if any, is from 0 to 2^31.');
  const rid = head.data.rid ?? undefined;
  const { t: type } = head.data;
  const address = { rid, silent: type === 'b.progress' && rid === undefined };
  if (typeof type !== 'string')
    return { ...address, denial: deny('BAD_MSG', 'A message needs a type, "t".') };

  const body = clientMessage.safeParse(json);
  return body.success
    ? { ...address, request: body.data }
    : { ...address, denial: malformed(type, body.error) };
}

export const isHeavy = (inbound: Inbound): boolean =>
  'request' in inbound && HEAVY_REQUESTS.some((type) => type === inbound.request.t);

/** The direct answer to a message, if it gets one. */
export function replyTo({ rid, silent }: ReplyAddress, denial: Denial | null): ServerMessage | null {
  if (denial) return silent ? null : { t: 'error', rid, ...denial };
  return rid === undefined ? null : { t: 'ok', rid };
}
