// The routes by which strangers find each other: the list of rooms, and quick play.
import { Hono } from 'hono';
import { LAPSES } from '#directory/rooms/holds.ts';
import type { QuickAnswer } from '#directory/rooms/quick-play.ts';
import { LIMIT_MESSAGES, resetTimeOf } from '#protocol/budget.ts';
import {
  QUICK_PLAY,
  quickRequest,
  ROOM_LIST_FRESH_MS,
  type QuickPlace,
  type RoomList,
} from '#protocol/index.ts';
import { hashOfKey, isCreateKey } from '#protocol/key-hash.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { within } from '#room/directory/patience.ts';
import { callerOf } from './addresses.ts';
import { DIRECTORY_PATIENCE_MS, directoryDown, directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { httpError, refuseUntil } from './errors.ts';
import { bodyOfAtMost, readBody } from './json-body.ts';
import { ShortCache } from './short-cache.ts';

const roomListCache = new ShortCache<RoomList>(ROOM_LIST_FRESH_MS);

export const publicRooms = new Hono<AppEnv>();

publicRooms.get('/api/rooms', async (c) => {
  try {
    return c.json(
      await roomListCache.get(Date.now(), () => within(DIRECTORY_PATIENCE_MS, directoryOf(c).listRooms())),
    );
  } catch (error) {
    return directoryDown(c, error);
  }
});

publicRooms.post('/api/quick', bodyOfAtMost(QUICK_PLAY.bodyBytes), async (c) => {
  const body = await readBody(c, quickRequest, 'difficulty');
  if (body instanceof Response) return body;
  const { key, playerKey, ...wish } = body;
  const settings = readVariables(settingsSchema, c.env);
  const payer = callerOf(c);
  const address = settings.ADDRESS_LIMIT === 'on' ? payer : null;
  try {
    const call = {
      ...wish,
      address,
      payer,
      keyHash: playerKey && hashOfKey(playerKey),
      mayCreate: isCreateKey(settings, key),
    };
    const answer = await within<QuickAnswer>(DIRECTORY_PATIENCE_MS, directoryOf(c).holdPlace(call));
    if ('code' in answer) return c.json({ code: answer.code } satisfies QuickPlace);
    if (answer.refusal === 'blocked') {
      return httpError(c, 403, 'BLOCKED', "The site's host has blocked this player from public rooms.");
    }
    if (answer.refusal === 'needsKey') {
      return httpError(
        c,
        403,
        'BAD_KEY',
        'No such lobby is open, and this server opens one only for those who send its key as "key".',
      );
    }
    if (answer.refusal !== 'lapsed') {
      return refuseUntil(c, answer.refusal, LIMIT_MESSAGES[answer.refusal], resetTimeOf(Date.now()));
    }
    return refuseUntil(
      c,
      'RATE',
      `This address has left ${LAPSES.most} held places empty. Join a room from the list, or try again in ${LAPSES.withinMs / 60_000} minutes.`,
      Date.now() + LAPSES.withinMs,
    );
  } catch (error) {
    return directoryDown(c, error);
  }
});
