// The routes by which strangers find each other: the list of rooms, and quick play.
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LAPSES } from '#directory/rooms/holds.ts';
import type { QuickAnswer } from '#directory/rooms/quick-play.ts';
import {
  QUICK_PLAY,
  quickRequest,
  ROOM_LIST_FRESH_MS,
  type QuickPlace,
  type RoomList,
} from '#protocol/index.ts';
import { isCreateKey } from '#protocol/key-hash.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { within } from '#room/directory/patience.ts';
import { subscriberOf } from './addresses.ts';
import { directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { httpError } from './errors.ts';
import { ShortCache } from './short-cache.ts';

const PATIENCE_MS = 10_000;

const roomListCache = new ShortCache<RoomList>(ROOM_LIST_FRESH_MS);

function directoryDown(c: Context<AppEnv>, error: unknown): Response {
  console.error(
    JSON.stringify({ event: 'directory.failed', requestId: c.get('requestId'), error: String(error) }),
  );
  return httpError(
    c,
    503,
    'DIRECTORY_DOWN',
    'The directory of public rooms does not answer. Rooms can still be created, and joined by code.',
  );
}

export const publicRooms = new Hono<AppEnv>();

publicRooms.get('/api/rooms', async (c) => {
  try {
    return c.json(await roomListCache.get(Date.now(), () => within(PATIENCE_MS, directoryOf(c).listRooms())));
  } catch (error) {
    return directoryDown(c, error);
  }
});

const smallBody = bodyLimit({
  maxSize: QUICK_PLAY.bodyBytes,
  onError: (c) => httpError(c, 413, 'BAD_MSG', `The body may have at most ${QUICK_PLAY.bodyBytes} bytes.`),
});

publicRooms.post('/api/quick', smallBody, async (c) => {
  const body: unknown = await c.req.json().catch(() => undefined);
  const parsed = quickRequest.safeParse(body);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const field = issue?.path.join('.');
    return field
      ? httpError(c, 400, 'BAD_MSG', `The body has a bad field "${field}": ${issue?.message}.`, { field })
      : httpError(c, 400, 'BAD_MSG', 'The body must be a JSON object with "difficulty".');
  }
  const { key, ...wish } = parsed.data;
  const settings = readVariables(settingsSchema, c.env);
  const address =
    settings.ADDRESS_LIMIT === 'on' ? subscriberOf(c.req.header('CF-Connecting-IP') ?? '') : null;
  try {
    const call = { ...wish, address, mayCreate: isCreateKey(settings, key) };
    const answer = await within<QuickAnswer>(PATIENCE_MS, directoryOf(c).holdPlace(call));
    if ('code' in answer) return c.json({ code: answer.code } satisfies QuickPlace);
    if (answer.refusal === 'needsKey') {
      return httpError(
        c,
        403,
        'BAD_KEY',
        'No such lobby is open, and this server opens one only for those who send its key as "key".',
      );
    }
    c.header('Retry-After', String(LAPSES.withinMs / 1000));
    return httpError(
      c,
      429,
      'RATE',
      `This address has left ${LAPSES.most} held places empty. Join a room from the list, or try again in ${LAPSES.withinMs / 60_000} minutes.`,
    );
  } catch (error) {
    return directoryDown(c, error);
  }
});
