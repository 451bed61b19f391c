import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { samplesOf } from '#test/support/released-rooms.ts';
import { tempFolder } from './support/display.ts';
import { launchFirefox } from './support/firefox.ts';
import { serveWatchedSite } from './support/site.ts';
import { Visitor } from './support/visitor.ts';
import { launchWebKit } from './support/webkit.ts';

const BROWSERS = [
  { name: 'Firefox', launch: launchFirefox },
  { name: 'WebKit', launch: launchWebKit },
];
const VIEWPORT = { width: 1280, height: 742 };
/** Any operator can stand there, on any stage. */
const TILE = 'board-9-9';
const FIRST_CARD = '[data-card="shop-0"]';

const replayIn = (file: Buffer): Replay => JSON.parse(gunzipSync(file).toString()).value;

async function inPrep(visitor: Visitor, round: number): Promise<void> {
  await visitor.sees(`[data-phase="PREP"][data-round="${round}"]`);
  await visitor.sees('[data-spot]');
}

async function readTooltip(visitor: Visitor): Promise<void> {
  await visitor.click('aside [data-keyword]');
  await visitor.sees('[role="tooltip"]');
  await visitor.screenshot('tooltip');
  await visitor.driver.pressKey('Escape');
  await visitor.seesNo('[role="tooltip"]');
}

async function hireAndPlace(visitor: Visitor): Promise<void> {
  await visitor.click(FIRST_CARD);
  await visitor.click(`${FIRST_CARD}[aria-pressed="true"]`);
  await visitor.seesNo(`${FIRST_CARD}:enabled, [aria-busy="true"]`);
  // The hand fills from the right.
  const from = await visitor.pointOf('[data-spot="hand-9"]');
  await visitor.driver.stroke(from);
  await readTooltip(visitor);
  await visitor.driver.stroke(
    from,
    { x: from.x + 20, y: from.y },
    await visitor.pointOf(`[data-spot="${TILE}"]`),
  );
  const wheel = await visitor.pointOf('.wheel svg');
  await visitor.driver.stroke(wheel, { x: wheel.x + 30, y: wheel.y }, { x: wheel.x + 70, y: wheel.y });
  await visitor.seesNo('.wheel, [aria-busy="true"]');
}

async function playRound(visitor: Visitor): Promise<void> {
  await visitor.press('Play');
  await inPrep(visitor, 1);
  await visitor.press('Skip guide');
  await hireAndPlace(visitor);
  await visitor.driver.pressKey('f');
  await visitor.sees('[aria-busy="false"] [aria-label="Thaw"]');

  await visitor.driver.reload();
  await inPrep(visitor, 1);
  await visitor.sees('[aria-label="Thaw"]');
  await visitor.press('Ready');
  // It asks first, since funds are left.
  await visitor.click('dialog button', 'Fight');
  await inPrep(visitor, 2);
  await visitor.screenshot('prep');

  await visitor.press('Exit');
  await visitor.press('Abandon');
  await visitor.press('Abandon for good');
  await visitor.sees('[data-screen="result"]');
  await visitor.screenshot('result');
}

async function exportAndImport(visitor: Visitor): Promise<Replay> {
  await visitor.press('Watch replay');
  await visitor.sees('[data-screen="replay"]');
  await visitor.goToPage('replays');
  const file = await visitor.driver.download(() => visitor.press('Export'));
  await visitor.press('Delete');
  await visitor.click('dialog button', 'Delete');
  await visitor.seesNo('[data-replay]');

  const path = join(tempFolder(), 'replay.json.gz');
  writeFileSync(path, file);
  await visitor.upload(path);
  await visitor.sees('[data-replay].fresh');
  await visitor.screenshot('replays');
  return replayIn(file);
}

/** Opens the replay that was just imported. The viewer warns of a playback that ends unlike the record. */
async function watchFirstRound(visitor: Visitor, { rounds }: Replay): Promise<void> {
  await visitor.click('[data-replay].fresh a');
  await visitor.sees('[data-screen="replay"] [data-tick]');
  await visitor.driver.pressKey('End');
  await visitor.sees(`[data-tick="${Math.round(rounds[1]!.battles[0]!.result!.time * TICKS_PER_SECOND)}"]`);
  expect(await visitor.texts('[role="alert"]:not([hidden])')).toEqual([]);
}

async function watchReleasedReplay(visitor: Visitor): Promise<void> {
  const { path } = samplesOf('replays').find(({ name }) => name === 'custom-stage')!;
  await visitor.goToPage('replays');
  await visitor.upload(resolve(path));
  await watchFirstRound(visitor, replayIn(readFileSync(path)));
  await visitor.screenshot('released-replay');
}

async function wallOffGates(visitor: Visitor): Promise<void> {
  await visitor.goToPage('stages');
  const [top, bottom] = [
    await visitor.pointOf('[data-tile="12,6"]'),
    await visitor.pointOf('[data-tile="9,6"]'),
  ];
  expect(await visitor.texts('[data-fault]')).toEqual([]);
  await visitor.driver.stroke(top, bottom);
  await visitor.sees('[data-fault]');
  await visitor.screenshot('stages');
}

test.for(BROWSERS)(
  '$name plays a round across a reload, exports, imports and watches replays, and edits a stage',
  async ({ name, launch }) => {
    const server = await serveWatchedSite();
    const visitor = new Visitor(await launch(VIEWPORT), name);
    // After a step that failed too, since an error on the page is its likeliest cause.
    onTestFinished(async () => {
      await visitor.screenshot('last');
      expect(await visitor.errors()).toBe('');
    });
    await visitor.driver.goto(server.url);
    await visitor.sees('[data-screen="title"]');
    await visitor.screenshot('title');
    // Or the board would fall back to a plain canvas, which few players see.
    expect(
      await visitor.driver.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null),
    ).toBe(true);
    await playRound(visitor);
    const replay = await exportAndImport(visitor);
    expect(replay.rounds[1]!.battles[0]!.spec.players[0]!.units[0]).toMatchObject({ row: 9, col: 9 });
    await watchFirstRound(visitor, replay);
    await watchReleasedReplay(visitor);
    await wallOffGates(visitor);
    expect(server.verifyCounts()).toMatchObject({ checked: 1, mismatches: 0, rejected: 0 });
  },
);
