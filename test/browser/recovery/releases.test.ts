// What releases stored, opened by a site whose numbers have changed since.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { nextBuild, type Checkout } from '#test/support/next-build.ts';
import { samplesOf } from '#test/support/released-rooms.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, visitSite } from '../support/rig.ts';

let next: Checkout;
let server: TestServer;
beforeAll(async () => {
  next = await nextBuild();
  await next.node('tools/build.ts');
  server = await startServer({}, join(next.dir, 'dist'));
}, 400_000);
afterAll(async () => {
  await server.stop();
  next.remove();
});

const replayIn = (path: string): Replay => JSON.parse(gunzipSync(readFileSync(path)).toString()).value;

async function watch(replay: Replay, beforehand?: (player: Player) => Promise<unknown>) {
  const player = await (await visitSite(server.url, DESKTOP, content, '/#replays')).openTab();
  const fetched: string[] = [];
  player.page.on('request', (request) => void fetched.push(...(request.url().match(/\/rules\/.*/) ?? [])));
  const buffer = Buffer.from(JSON.stringify({ redoubt: 'replay', format: 1, value: replay }));
  await player.page.locator('[type="file"]').setInputFiles({ name: 'old.json', mimeType: '', buffer });
  await player.page.locator('[data-replay]').waitFor();
  expect(fetched).toEqual([]);
  await beforehand?.(player);
  await player.press(player.page.locator('[data-replay]').getByRole('link'));
  return { player, fetched };
}

async function playToEnd(player: Player, round: number): Promise<void> {
  await player.press(`Round ${round}`);
  await player.page.locator(`[data-screen="replay"][data-round="${round}"]`).waitFor();
  await player.button('Pause').waitFor();
  await player.page.keyboard.press('End');
}

const soloReplays = samplesOf('replays').filter(({ name }) => name === 'solo');

test.each(soloReplays)(
  'a replay of $version plays and is analysed under its own rules, which are fetched only then',
  async ({ path, rules, version }) => {
    const replay = replayIn(path);
    const { player, fetched } = await watch(replay);
    const { page } = player;
    await player.onScreen('replay');
    expect([fetched, await page.getByText(`Rules of ${version}`).count()]).toEqual([
      [`/rules/${rules}.js`],
      1,
    ]);

    for (const round of [2, 9]) {
      const { result } = replay.rounds[round]!.battles[0]!;
      await playToEnd(player, round);
      await page.locator(`[data-tick="${Math.round(result!.time * TICKS_PER_SECOND)}"]`).waitFor();
      expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
    }
    await player.press(page.locator('[data-operator]').first());
    await player.screenshots('old-replay');
    await player.press('Analysis');
    await page.getByRole('radio', { name: 'Totals' }).check();
    const [{ unitStats }] = Object.values(replay.rounds[9]!.battles[0]!.result!.perPlayer);
    const most = Math.max(...unitStats.map(({ dealt }) => dealt));
    await expect
      .poll(() => page.locator('dialog tbody td').first().innerText())
      .toBe(most.toLocaleString('en'));
    expect(player.consoleErrors).toEqual([]);
  },
);

test('the same battle ends otherwise under that site’s own rules, which stand in for unknown ones', async () => {
  const replay = replayIn(soloReplays[0]!.path);
  for (const { spec } of replay.rounds.flatMap(({ battles }) => battles)) spec.rules = '../assets/index';
  const { player, fetched } = await watch(replay);
  await playToEnd(player, 9);
  await player.page.getByRole('alert').getByText('this playback ends differently').waitFor();
  expect(fetched).toEqual([]);
});

test('a replay whose rules cannot be fetched says so, and is not played under others', async () => {
  const { player } = await watch(replayIn(soloReplays[0]!.path), ({ page }) =>
    page.route('**/rules/*', (route) => route.abort()),
  );
  await player.button('Reload').waitFor();
  expect(await player.page.locator('[data-screen="replay"]').count()).toBe(0);
});
