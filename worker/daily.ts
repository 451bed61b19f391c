// The routes of the daily challenge. None takes a score: only a room posts one.
import { Hono } from 'hono';
import { decodeBase64 } from 'hono/utils/encode';
import * as z from 'zod';
import type { ReplayLookup } from '#directory/daily/boards.ts';
import { DAILY_LIMITS, endOf } from '#protocol/daily-board.ts';
import { within } from '#room/directory/patience.ts';
import { outageOf } from '#room/storage/outage.ts';
import { DIRECTORY_PATIENCE_MS, directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { badRequest, httpError } from './errors.ts';

const date = z.iso.date('must be a day of the calendar, written as YYYY-MM-DD');
const name = z.string().regex(/^[\w-]{1,64}$/, 'must be 1-64 letters and digits');
const boardQuery = z.object({ date: date.optional(), rules: name.optional(), entry: name.optional() });
const replayPath = z.object({ date, entry: name });

export const dailyRoutes = new Hono<AppEnv>();

dailyRoutes.get('/', async (c) => {
  const query = boardQuery.safeParse(c.req.query());
  if (!query.success) return badRequest(c, query.error);
  const board = await within(DIRECTORY_PATIENCE_MS, directoryOf(c).dailyBoard(query.data));
  if (board) return c.json(board);
  const message = `There are boards only for today and the ${DAILY_LIMITS.daysKept} days before it, in UTC.`;
  return httpError(c, 404, 'NOT_FOUND', message, { date: query.data.date });
});

dailyRoutes.get('/:date/replays/:entry', async (c) => {
  const path = replayPath.safeParse(c.req.param());
  if (!path.success) return badRequest(c, path.error);
  const { date, entry } = path.data;
  const found = await within<ReplayLookup>(DIRECTORY_PATIENCE_MS, directoryOf(c).dailyReplay(date, entry));
  if ('file' in found) {
    return c.body(decodeBase64(found.file), 200, {
      'Content-Type': 'application/gzip',
      'Content-Disposition': `attachment; filename="redoubt-daily-${date}-${entry}.json.gz"`,
    });
  }
  if (found.problem === 'none') return httpError(c, 404, 'NOT_FOUND', 'No replay is kept for this entry.');
  const message = "A replay holds its day's seed, and is given out only when that day is over.";
  return httpError(c, 403, 'DAILY_OPEN', message, { endsAt: endOf(date) });
});

dailyRoutes.onError((error, c) => {
  console.error(JSON.stringify({ event: 'daily.failed', requestId: c.get('requestId'), error: error.stack }));
  const outage = outageOf(error);
  if (outage) return httpError(c, 503, outage.code, outage.msg);
  return httpError(c, 503, 'DAILY_DOWN', 'The directory, which keeps the daily challenge, did not answer.');
});
