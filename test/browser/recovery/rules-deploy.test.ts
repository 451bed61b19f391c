// A whole deploy, on the real server: other operators, income and prices, and another name for every chunk.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { rulesOf, type Replay } from '#sim/replay/replay.ts';
import { nextBuild, type Checkout } from '#test/support/next-build.ts';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { countLoads } from '../support/next-site.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';

const LONG = { timeout: 400_000 };

let next: Checkout;
beforeAll(async () => {
  next = await nextBuild();
  // A chunk that the rules do not reach would keep its name.
  next.edit('vite.config.ts', 'output: {', "output: { hashCharacters: 'hex',");
  next.edit(
    'vite.config.ts',
    "root: 'web',",
    "root: 'web', worker: { rolldownOptions: { output: { hashCharacters: 'hex' } } },",
  );
  await next.node('tools/build.ts');
}, LONG.timeout);
afterAll(() => next.remove());

const chunksOf = (buildDir: string): string[] =>
  readdirSync(join(layoutOf(buildDir).site, 'assets')).filter((name) => /\.(js|css)$/.test(name));

async function stepAway(player: Player): Promise<void> {
  await player.wishSpeed(8);
  await player.press('Exit');
  await player.press('Step away');
}

test(
  'two players play through a deploy in a battle with no click, and their replay verifies',
  LONG,
  async () => {
    const nextDir = join(next.dir, BUILD_DIR);
    expect(chunksOf(nextDir).filter((name) => chunksOf(BUILD_DIR).includes(name))).toEqual([]);
    const { server, openTab, openBrowser } = await startRig(
      { TIME_SCALE: '3', WAIT_SCALE: '0.2' },
      DESKTOP,
      SHIPPED,
    );
    const ada = await openTab();
    await ada.toLobby('Ada');
    await ada.press('Co-op');
    await ada.press('Create');
    await ada.onScreen('room');
    const bo = await openBrowser(DESKTOP, `${server.url}/?room=${ada.code}`);
    const both = (action: (player: Player) => Promise<unknown>) => Promise.all([ada, bo].map(action));
    await bo.page.getByLabel('Nickname').fill('Bo');
    await bo.press('Join');
    await bo.press('Ready');
    await ada.press('Start match');
    await both((player) => player.onScreen('briefing'));
    await both((player) => player.press('Ready'));
    await both((player) => player.press('Confirm'));
    for (const round of [1, 2]) {
      await both((player) => player.inPhase('PREP', round));
      for (const player of [ada, bo]) await player.prepare();
      await both((player) => player.ready());
    }
    await expect.poll(() => ada.wire.last('b.start').spec.round).toBe(2);
    const loads = [ada, bo].map(countLoads);

    await server.deploy(nextDir);
    await expect
      .poll(() => [ada, bo].map(({ wire }) => wire.last('m.public').round), { timeout: 120_000 })
      .toEqual([3, 3]);
    const newRules = ada.wire.last('welcome').rules;
    expect([newRules === RULES, loads.map((count) => count())]).toEqual([false, [1, 1]]);
    for (const { wire } of [ada, bo]) {
      expect(wire.sent.flatMap((message) => (message.t === 'hello' ? message.rules : []))).toEqual([
        RULES,
        newRules,
      ]);
      const ownStarts = wire.all('b.start').filter(({ spec }) => spec.round === 2 && spec.kind === 'normal');
      expect([ownStarts[0]!.spec.rules, ownStarts.at(-1)!.spec.rules]).toEqual([RULES, newRules]);
    }

    await both(stepAway);
    await both((player) => player.onScreen('result', LONG));
    await ada.press('Battle meter');
    await ada.page.getByLabel('Battle', { exact: true }).selectOption({ label: 'Round 1' });
    const dealtCells = ada.page.locator('dialog tbody tr td:first-of-type');
    await dealtCells.first().waitFor();
    const mostDealt = await dealtCells.first().innerText();
    await ada.page.keyboard.press('Escape');

    await ada.button('Watch replay').waitFor();
    await ada.page.evaluate(() => (location.hash = 'replays'));
    const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press(/^Export/)]);
    const file = join(next.dir, 'replay.json.gz');
    await download.saveAs(file);
    const replay: Replay = JSON.parse(gunzipSync(readFileSync(file)).toString()).value;
    expect(await next.node('bin/redoubt.js', 'verify', file)).toContain(
      `agrees: rounds ${replay.rounds.length - 1},`,
    );
    expect(rulesOf(replay)).toEqual([RULES, newRules]);

    // The meter ran round 1 under the rules that fought it, in which operators were weaker.
    const { unitStats } = replay.rounds[1]!.battles[0]!.result!.perPlayer[ada.id]!;
    expect(mostDealt).toBe(Math.max(...unitStats.map(({ dealt }) => dealt)).toLocaleString('en'));
    expect(server.verifyCounts()).toMatchObject({ mismatches: 0, rejected: 0 });
    expect(loads.map((count) => count())).toEqual([1, 1]);
  },
);
