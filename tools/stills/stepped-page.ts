// The built site in a late battle, on a clock that moves only when it is stepped.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { store } from '#bench/frame/visit.ts';
import { layoutOf } from '#cli/build-layout.ts';
import { KEEPALIVE_FRAME } from '#protocol/constants.ts';
import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import type { LateBattle } from './late-battle.ts';
import type { Sighting } from './moment.ts';

export interface Site {
  browser: Browser;
  url: string;
  buildDir: string;
}

export const FRAMES_PER_SECOND = 30;
const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** The page joins this many frames early, so that the camera is at rest and recent effects are in the picture. */
const LEAD_FRAMES = 60;
/** Art is baked in real time. The first frames ask for most of it. */
const BAKING = { frames: 12, firstMs: 400, laterMs: 60 };

const STEPPED_CLOCK = `{
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.stepFrame = (ms) => {
    now += ms;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
}`;

/** Wraps the real renderer, so that it can be asked where a unit is drawn. */
export async function exposeBoard(page: Page, buildDir: string): Promise<void> {
  const assets = join(layoutOf(buildDir).site, 'assets');
  const chunk = readdirSync(assets).find(
    (name) => name.endsWith('.js') && readFileSync(join(assets, name)).includes('as createBoard'),
  );
  const body = `
    import { createBoard as create } from './${chunk}?real';
    export const createBoard = async (...settings) => (window.board = await create(...settings));`;
  await page.route(`**/${chunk}`, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
}

async function takeSeat(page: Page, { room, host }: LateBattle): Promise<void> {
  await page.routeWebSocket(/\/ws/, (socket) => {
    const client = room.connect();
    client.send = (frame) => socket.send(frame);
    socket.onMessage((frame) => (frame === KEEPALIVE_FRAME ? socket.send(frame) : client.raw(String(frame))));
  });
  const { token, name } = host.last('welcome');
  const seat = JSON.stringify({ format: 1, value: { code: CODE, token, name, claimAt: 0 } });
  await page.addInitScript(`sessionStorage.setItem('redoubt.seat', ${JSON.stringify(seat)})`);
}

/** Opens the battle and plays it up to `framesBefore` frames before its moment. */
export async function openBattle(
  { browser, url, buildDir }: Site,
  device: BrowserContextOptions,
  battle: LateBattle,
  framesBefore = 0,
): Promise<Page> {
  const { room, start, moment } = battle;
  // Half a tick more, so that rounding cannot show the tick before.
  const momentAt = start.startAt + (1000 * (moment.tick + 0.5)) / TICKS_PER_SECOND / start.speed;
  const leadFrames = Math.min(LEAD_FRAMES, Math.floor((momentAt - room.now) / FRAME_MS) - framesBefore);
  if (leadFrames < BAKING.frames) throw new Error('The moment is too near the start of its battle');
  room.advance(Math.round(momentAt - (leadFrames + framesBefore) * FRAME_MS - room.now));

  const page = await browser.newPage(device);
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (line) => line.type() === 'error' && console.error(line.text()));
  await page.addInitScript(STEPPED_CLOCK);
  await store(page, 'guide', { wanted: false });
  await exposeBoard(page, buildDir);
  await takeSeat(page, battle);
  await page.goto(url);
  while (!(await page.evaluate<boolean>(`'board' in window`))) await page.waitForTimeout(BAKING.firstMs);
  for (let frame = 0; frame < leadFrames; frame++) {
    await stepFrame(page);
    await page.waitForTimeout(frame < BAKING.frames ? BAKING.firstMs : BAKING.laterMs);
  }
  return page;
}

export const stepFrame = (page: Page): Promise<void> => page.evaluate(`stepFrame(${FRAME_MS})`);

/** The pixel under a unit: the middle of an operator's tile, or the ground at an enemy's feet. */
export function pixelOf(page: Page, { unit, x, y }: Sighting): Promise<{ x: number; y: number }> {
  return page.evaluate(
    unit.side === 'ally'
      ? `board.locate({ area: 'board', row: ${y}, col: ${x} })`
      : `board.locateFieldPoint({ x: ${x}, y: ${y} })`,
  );
}
