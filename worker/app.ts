import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { RULES } from '#data/rules.generated.ts';
import { outageOf } from '#room/storage/outage.ts';
import { parseRoomCode, type Health } from '#protocol/index.ts';
import { BadVariable } from '#protocol/variables.ts';
import { version } from '../package.json';
import { limitAddress } from './address-limit.ts';
import { requireAdminKey } from './admin/guard.ts';
import { serveAdminPage } from './admin/page.ts';
import { adminRoutes } from './admin/routes.ts';
import { dailyRoutes } from './daily.ts';
import type { AppEnv } from './env.ts';
import { httpError, isUpgrade, refuse } from './errors.ts';
import { publicRooms } from './public-rooms.ts';
import { servePageForOtherPaths } from './site.ts';
import { mayBeStored } from './room-files.ts';
import { serveNotice } from './site-notice.ts';
import { openSocket } from './sockets.ts';
import { transferRoutes } from './transfer/routes.ts';

export const app = new Hono<AppEnv>();

app.use(async (c, next) => {
  c.set('requestId', crypto.randomUUID());
  await next();
});

// Ahead of the headers below, since a page has the site's.
app.get('/admin', serveAdminPage);
app.get('*', servePageForOtherPaths);

// web/public/_headers does the same for the site. No reply from here is a page, so none may load anything.
const withSecurityHeaders = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  strictTransportSecurity: 'max-age=31536000',
  xFrameOptions: 'DENY',
});

app.use(async (c, next) => {
  // The headers of an upgrade cannot be changed.
  if (isUpgrade(c)) return next();
  c.header('Cache-Control', 'no-store');
  return withSecurityHeaders(c, next);
});

// Ahead of the limit per address, since it has limits of its own.
app.use('/api/admin/*', requireAdminKey);
app.route('/api/admin', adminRoutes);

app.use(limitAddress);

app.get('/ws', openSocket);

app.get('/api/health', (c) => c.json({ ok: true, version, rules: RULES } satisfies Health));

app.route('/', publicRooms);
app.route('/api/daily', dailyRoutes);
app.route('/', transferRoutes);

app.get('/api/notice', serveNotice);

app.get('/api/rooms/:code', async (c) => {
  const code = parseRoomCode(c.req.param('code'));
  const info = code && (await mayBeStored(c, code)) ? await c.env.ROOM.getByName(code).info() : null;
  if (info && 'problem' in info) {
    return httpError(c, 409, 'ROOM_UNREADABLE', info.message, { code, reason: info.problem });
  }
  return info ? c.json(info) : httpError(c, 404, 'ROOM_NOT_FOUND', 'No room has this code.', { code });
});

app.notFound((c) => httpError(c, 404, 'NOT_FOUND', `There is no ${c.req.method} ${c.req.path}.`));

app.onError((error, c) => {
  console.error(
    JSON.stringify({ event: 'request.failed', requestId: c.get('requestId'), error: error.stack }),
  );
  const outage = outageOf(error);
  if (outage) return refuse(c, 503, outage.code, outage.msg);
  const message = error instanceof BadVariable ? error.message : 'The server could not answer this request.';
  return refuse(c, 500, 'INTERNAL', message);
});
