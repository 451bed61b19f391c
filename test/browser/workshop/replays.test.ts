import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Snapshot } from '#sim/battle/output/frames.ts';
import { advanceBattle, createBattle, resultDigest, runBattle, snapshot } from '#sim/battle/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { BOARD, sameTile, tilesOf } from '#sim/grid.ts';
import { canStandOn } from '#sim/match/board/placement.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { botReplay } from '#test/web/features/workshop/bot-replay.ts';
import { layoutOf } from '#cli/build-layout.ts';
import { outcomeOf, type Outcome } from '#web/features/workshop/lab/runs/outcomes.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, SHIPPED, siteOf, STEADY, visitSite } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';
import { WAVE_SIZE } from '../support/steady-content.ts';

declare global {
  interface Window {
    drawn: string[];
  }
}

const NAME = '<b>x</b>';
const MEGABYTE = 1024 * 1024;
/** Few pixels are quick to draw. */
const SMALL = { viewport: { width: 640, height: 360 } };

/** Wraps the real renderer, so that the page notes each snapshot that it is given to draw. */
async function noteWhatIsDrawn({ page }: Player): Promise<void> {
  const assets = join(layoutOf(SHIPPED.dir).site, 'assets');
  const chunk = readdirSync(assets).find((name) =>
    readFileSync(join(assets, name)).includes('as createBoard'),
  );
  const body = `
    import { createBoard as create } from './${chunk}?real';
    export async function createBoard(...settings) {
      const board = await create(...settings);
      window.drawn = [];
      const show = board.showFrame.bind(board);
      board.showFrame = (snapshot, ...rest) => {
        window.drawn.push(JSON.stringify(snapshot));
        show(snapshot, ...rest);
      };
      return board;
    }`;
  await page.route(`**/${chunk}`, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
}

async function drawn(player: Player): Promise<Snapshot> {
  await player.twoFrames();
  return JSON.parse((await player.page.evaluate(() => window.drawn.at(-1)))!);
}

/** By tick, from one run of the engine that never goes back. */
function straightThrough(spec: BattleSpec): Snapshot[] {
  const battle = createBattle(spec, SHIPPED.content, { visual: true });
  const states = [];
  do states.push(JSON.parse(JSON.stringify(snapshot(battle, spec.fieldId))));
  while (advanceBattle(battle, 1) > 0);
  return states;
}

const shownTick = async ({ page }: Player): Promise<number> =>
  Number(await page.locator('[data-tick]').getAttribute('data-tick'));

async function seek(player: Player, tick: number): Promise<void> {
  await player.page.getByRole('slider', { name: 'Timeline' }).fill(String(tick));
  await expect.poll(() => shownTick(player)).toBe(tick);
}

const figuresOf = ({ leaks, killed, time }: Outcome): number[] => [leaks, killed, Math.round(time * 10) / 10];

async function runInLab(player: Player): Promise<number[]> {
  await player.press('Run');
  const figure = async (name: string) =>
    parseFloat(await player.page.locator(`[data-figure="${name}"] b`).innerText());
  return [await figure('leaks'), await figure('killed'), await figure('time')];
}

test('a played round looks the same however its replay reaches a moment, and goes otherwise in the lab', async () => {
  const { content } = SHIPPED;
  const stage = new Stage({ humans: ['Ada'], difficulty: 'FUNNY', build: SHIPPED });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: SMALL, prepare: noteWhatIsDrawn });
  const { page, wire } = player;
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    await player.prepare();
    await player.ready();
  });
  await page.locator('[data-resolved]').waitFor();
  const { spec } = wire.last('b.start');
  await player.press('Exit');
  await player.press('Step away');
  await expect.poll(() => stage.match.players[0]!.autoplay).toBe(true);
  stage.room.advanceUntil(() => stage.room.stored.play === null);
  await player.onScreen('result');

  const states = straightThrough(spec);
  const end = states.length - 1;
  await player.press('Watch replay');
  await page.getByLabel('Speed').selectOption('16');
  await expect.poll(() => shownTick(player)).toBe(end);
  const written = states.map((state) => JSON.stringify(state));
  const played = [...new Set(await page.evaluate(() => window.drawn))].map((state) => written.indexOf(state));
  expect(played).toEqual(played.toSorted((a, b) => a - b));
  expect([played[0], played.at(-1)]).toEqual([0, end]);

  const midway = played[Math.floor(played.length / 2)]!;
  const firstHit = states.findIndex(({ units }) => units.some(([, , , hp, maxHp]) => hp < maxHp));
  for (const tick of [midway, 0, played.at(-2)!, midway, end, firstHit]) {
    await seek(player, tick);
    expect(await drawn(player), `tick ${tick}`).toEqual(states[tick]);
  }
  await player.press('One step back');
  await expect.poll(() => drawn(player)).toEqual(states[firstHit - 1]);
  await player.press('One step forward');
  await expect.poll(() => drawn(player)).toEqual(states[firstHit]);
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);

  // The first free tile from which the round ends otherwise.
  const { units, terrain } = spec.players[0]!;
  const mover = units[0]!;
  const outcomeWith = (tile: object): number[] => {
    const moved = structuredClone(spec);
    Object.assign(moved.players[0]!.units[0]!, tile);
    return figuresOf(outcomeOf(moved, runBattle(moved, content)));
  };
  const recorded = outcomeWith({});
  const to = tilesOf(BOARD)
    .filter((tile) => canStandOn({ content, stageId: spec.stageId, terrain }, mover.id, tile))
    .filter((tile) => !units.some((unit) => sameTile(unit, tile)))
    .find((tile) => outcomeWith(tile).join() !== recorded.join())!;

  await player.press('Open in lab');
  await player.onScreen('lab');
  await page.waitForURL(/#lab$/);
  expect(await runInLab(player)).toEqual(recorded);
  await player.press('Edit');
  await player.twoFrames();
  const from = await player.pointOf({ area: 'board', row: mover.row, col: mover.col });
  await player.hand.down(from);
  await player.hand.move({ x: from.x + 20, y: from.y });
  await player.hand.move(await player.pointOf({ area: 'board', ...to }));
  await player.hand.up();
  const changed = await runInLab(player);
  expect(changed).toEqual(outcomeWith(to));
  expect(changed).not.toEqual(recorded);
  expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
});

const steadyReplay = botReplay(STEADY.content, [NAME, 'Bo']);

const jsonOf = (value: unknown, format = 1): Buffer =>
  Buffer.from(JSON.stringify({ redoubt: 'replay', format, value }));

async function openLibrary(): Promise<Player> {
  return (await visitSite(await siteOf(STEADY), DESKTOP, STEADY.content, '/#replays')).openTab();
}

async function importFiles({ page }: Player, files: Record<string, Buffer>): Promise<void> {
  const picked = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' }));
  await page.locator('[type="file"]').setInputFiles(picked);
}

const entries = ({ page }: Player) => page.locator('[data-replay]');

async function exported(player: Player): Promise<Buffer> {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Export')]);
  expect(download.suggestedFilename()).toMatch(/^redoubt-replay-\w+\.json\.gz$/);
  return readFileSync(await download.path());
}

const replayIn = (file: Buffer): Replay => JSON.parse(gunzipSync(file).toString()).value;

test('a replay comes back whole from its file, and a file that is refused names its cause and costs nothing', async () => {
  const player = await openLibrary();
  const { page } = player;
  const plain = jsonOf(steadyReplay);
  await importFiles(player, { 'plain.json': plain });
  const file = await exported(player);
  const dated = {
    ...steadyReplay,
    endedAt: Date.parse((await page.locator('time').getAttribute('datetime'))!),
  };
  expect(replayIn(file)).toEqual(dated);

  await player.press('Delete');
  await player.press(page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await page.getByText('No replays yet').waitFor();
  await importFiles(player, { 'packed.json.gz': file, 'again.json': plain });
  await expect.poll(() => page.locator('section [role="status"]').textContent()).toBe('Imported 1 replay.');
  await entries(player).waitFor();

  const swarming = structuredClone(steadyReplay);
  swarming.rounds[1]!.battles[0]!.spec.spawns[0]!.count = 1001;
  const blank = Buffer.alloc(5 * MEGABYTE + 1, ' ');
  await importFiles(player, {
    'cut.json.gz': file.subarray(0, 500),
    [`${NAME}.json`]: plain.subarray(0, 500),
    'swarm.json': jsonOf(swarming),
    'large.json': blank,
    'large.json.gz': gzipSync(blank),
    'newer.json': jsonOf(steadyReplay, 3),
  });
  await expect
    .poll(() => page.getByRole('alert').allInnerTexts())
    .toEqual([
      'cut.json.gz: This file is damaged or cut short: it cannot be unpacked.',
      `${NAME}.json: This file is damaged or cut short: it is not valid JSON in UTF-8.`,
      'swarm.json: This file is damaged at “value.rounds.1.battles.0.spec.spawns.0.count”.',
      'large.json: This file is larger than 5 MB, which no replay is.',
      'large.json.gz: This file unpacks to more than 5 MB, which no replay does.',
      'newer.json: A newer version of the game wrote this file. It has format 3, and this version reads up to 2.',
    ]);
  await page.reload();
  expect(replayIn(await exported(player))).toEqual(dated);
  expect([await entries(player).count(), player.consoleErrors]).toEqual([1, []]);
});

test('a replay of other rules keeps its boards and results, and says when the playback differs', async () => {
  const old = structuredClone(steadyReplay);
  const [same, harder, retired] = [1, 2, 3].map((round) => old.rounds[round]!.battles[0]!);
  old.options.rules = 'older';
  for (const { spec } of [same!, harder!, retired!]) spec.rules = 'older';
  harder!.result!.time = 61.5;
  harder!.digest = resultDigest(harder!.result!);
  const { units } = retired!.spec.players[0]!;
  units[0]!.id = 'retired';

  const player = await openLibrary();
  const { page } = player;
  const warnings = () => page.getByRole('alert').allInnerTexts();
  const recordedKills = () => page.locator('aside dl dd').first().innerText();
  await importFiles(player, { 'old.json': jsonOf(old) });
  await player.press(entries(player).getByRole('link', { name: 'Other rules' }));
  await player.onScreen('replay');
  await page.keyboard.press('End');
  await page.locator('[data-figures]', { hasText: `${WAVE_SIZE} / ${WAVE_SIZE}` }).waitFor();
  expect([await warnings(), await page.getByText('Other rules').count()]).toEqual([[], 1]);

  await player.press('Round 2');
  await expect
    .poll(warnings)
    .toEqual([
      'This match was played under other rules, and this playback ends differently. The record shows what happened then.',
    ]);
  expect(await page.locator('[data-recorded]').innerText()).toBe('Over at 1:01.50');

  await player.press('Round 3');
  await expect
    .poll(warnings)
    .toEqual(['This version of the game cannot run this battle: it has no “retired”.']);
  const places = await page
    .locator('[data-recorded-board] .unit')
    .evaluateAll((all) =>
      all.map(({ style }) => ['--row', '--col'].map((at) => +style.getPropertyValue(at))),
    );
  expect(places).toEqual(units.map(({ row, col }) => [BOARD.r1 - row, col - BOARD.c0]));
  expect(await recordedKills()).toBe(String(WAVE_SIZE));

  await player.press('Round 1');
  await player.button('Pause').waitFor();
  expect([await warnings(), player.consoleErrors]).toEqual([[], []]);
});

test('a name that looks like markup stays text in the library, the viewer, the result and the analysis', async () => {
  const player = await openLibrary();
  const { page } = player;
  const showsAsText = async (within: string): Promise<void> => {
    await page.locator(within).getByText(NAME).filter({ visible: true }).first().waitFor();
    expect(await page.locator('b', { hasText: /^x$/ }).count()).toBe(0);
  };
  await importFiles(player, { 'named.json': jsonOf(steadyReplay) });
  await showsAsText('[data-replay]');
  await player.press(entries(player).getByRole('link'));
  await showsAsText('.fields');
  await showsAsText('aside');
  await player.press(page.getByTitle('The match’s result'));
  await showsAsText('dialog');
  await page.keyboard.press('Escape');
  await player.press('Analysis');
  for (const name of ['Damage', 'Totals', 'Rounds']) {
    await page.getByRole('radio', { name }).check();
    await showsAsText(`dialog section[aria-label="${name}"]`);
  }
  expect(player.consoleErrors).toEqual([]);
});
