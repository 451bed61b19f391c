// What the page asks of the directory.
import { httpError, quickPlace, roomList, type RoomList } from '#protocol/http.ts';
import { createKey } from '#web/lib/state/create-key.ts';
import type { QuickWish } from '#web/lib/state/entry.ts';
import { playerKey } from '#web/lib/state/player-key.ts';

/** Each names a text under `ui.public.problem`. */
export type Problem = 'down' | 'tooMany' | 'needsKey' | 'budget' | 'allowance' | 'blocked';

/** The Worker gives the directory 10 s. */
const TIMEOUT_MS = 15_000;
const PROBLEMS: Record<string, Problem | undefined> = {
  BAD_KEY: 'needsKey',
  RATE: 'tooMany',
  BUDGET: 'budget',
  ALLOWANCE: 'allowance',
  BLOCKED: 'blocked',
};

async function call<Answer extends object>(
  path: string,
  schema: { parse(json: unknown): Answer },
  init: RequestInit = {},
): Promise<Answer | Problem> {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const json: unknown = await response.json();
    return response.ok ? schema.parse(json) : (PROBLEMS[httpError.parse(json).error] ?? 'down');
  } catch {
    return 'down';
  }
}

export const fetchRooms = (): Promise<RoomList | Problem> => call('/api/rooms', roomList);

export const holdPlace = (wish: QuickWish): Promise<{ code: string } | Problem> =>
  call('/api/quick', quickPlace, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...wish, playerKey: playerKey(), key: createKey.read() ?? undefined }),
  });
