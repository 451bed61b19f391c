// The host's API, below /api/admin. `requireAdminKey` stands before all of it.
import { Hono, type Context } from 'hono';
import {
  ADMIN_LIMITS,
  blockRequest,
  noticeRequest,
  overviewQuery,
  playerPath,
  roomPath,
  type Announced,
} from '#protocol/admin.ts';
import { directoryOf } from '../directory.ts';
import type { AppEnv } from '../env.ts';
import { badRequest, httpError } from '../errors.ts';
import { mayBeStored } from '../room-files.ts';
import { bodyOfAtMost, readBody } from '../json-body.ts';
import { noticeCache } from '../site-notice.ts';
import { orderRooms } from './orders.ts';

function done(c: Context<AppEnv>, event: string): Response {
  console.log(JSON.stringify({ event }));
  return c.json({ ok: true });
}

async function announce(c: Context<AppEnv>, after: string): Promise<Response> {
  const { notice, codes, next } = await directoryOf(c).announcementAfter(after);
  return c.json({ told: await orderRooms(c, codes, { t: 'announce', notice }), next } satisfies Announced);
}

async function replaceNotice(c: Context<AppEnv>, text: string | null): Promise<Response> {
  await directoryOf(c).writeSiteNotice(text);
  noticeCache.forget();
  console.log(JSON.stringify({ event: text === null ? 'admin.noticeCleared' : 'admin.noticePosted' }));
  return announce(c, '');
}

export const adminRoutes = new Hono<AppEnv>();

adminRoutes.use(bodyOfAtMost(ADMIN_LIMITS.bodyBytes));

adminRoutes.get('/overview', async (c) => {
  const query = overviewQuery.safeParse(c.req.query());
  return query.success ? c.json(await directoryOf(c).overview(query.data)) : badRequest(c, query.error);
});

adminRoutes.delete('/rooms/:code', async (c) => {
  const path = roomPath.safeParse(c.req.param());
  if (!path.success) return badRequest(c, path.error);
  const { code } = path.data;
  if ((await mayBeStored(c, code)) && (await c.env.ROOM.getByName(code).order({ t: 'close' })))
    return done(c, 'admin.roomClosed');
  // It may be listed because the report of its closing was lost.
  await directoryOf(c).foundVacant(code);
  return httpError(c, 404, 'ROOM_NOT_FOUND', 'No room that this server can load has this code.', { code });
});

adminRoutes.put('/blocks/:tag', async (c) => {
  const path = playerPath.safeParse(c.req.param());
  const body = await readBody(c, blockRequest, 'name');
  if (!path.success) return badRequest(c, path.error);
  if (body instanceof Response) return body;
  const answer = await directoryOf(c).blockPlayer(path.data.tag, body.name);
  if ('refusal' in answer) {
    return answer.refusal === 'full'
      ? httpError(
          c,
          409,
          'BAD_TARGET',
          `${ADMIN_LIMITS.blocks} players are blocked already. Unblock one first.`,
        )
      : httpError(c, 404, 'BAD_TARGET', 'No room and no board has this player now.');
  }
  await orderRooms(c, answer.codes, { t: 'block', keyHashes: [answer.keyHash] });
  return done(c, 'admin.blocked');
});

adminRoutes.delete('/blocks/:tag', async (c) => {
  const path = playerPath.safeParse(c.req.param());
  if (!path.success) return badRequest(c, path.error);
  if (await directoryOf(c).unblockPlayer(path.data.tag)) return done(c, 'admin.unblocked');
  return httpError(c, 404, 'BAD_TARGET', 'This player is not blocked.');
});

adminRoutes.delete('/names/:tag', async (c) => {
  const path = playerPath.safeParse(c.req.param());
  if (!path.success) return badRequest(c, path.error);
  if (await directoryOf(c).removeName(path.data.tag)) return done(c, 'admin.nameRemoved');
  return httpError(c, 404, 'BAD_TARGET', "No board has this player's name.");
});

adminRoutes.put('/notice', async (c) => {
  const body = await readBody(c, noticeRequest, 'text');
  return body instanceof Response ? body : replaceNotice(c, body.text);
});

adminRoutes.delete('/notice', (c) => replaceNotice(c, null));

adminRoutes.post('/notice/after/:code', (c) => {
  const path = roomPath.safeParse(c.req.param());
  return path.success ? announce(c, path.data.code) : badRequest(c, path.error);
});
