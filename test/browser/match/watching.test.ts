import { expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { unitStatsView } from '#sim/match/index.ts';
import type { UnitStatsView } from '#sim/match/views/view-types.ts';
import { idOf, must } from '#test/room-object/table.ts';
import { obstructions } from '../support/obstructions.ts';
import { PHONE } from '../support/rig.ts';
import { fillBoards, give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

test("a teammate is scouted in prep and watched after one's own battle, and a reload keeps the view", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'], bots: 1, difficulty: 'FUNNY' });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1]));
  const player = await stage.seat();
  const { page, wire } = player;
  const [bo, cy] = [stage.humans[1]!, stage.humans[2]!];

  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    await player.select(player.view.board[0]!.uid);
    const { units } = unitStatsView(stage.match, stage.room.env.content, player.id) as UnitStatsView;
    const { atk } = units.find(({ uid }) => uid === player.view.board[0]!.uid)!;
    expect(await player.text('[data-stat="atk"] b')).toBe(Math.round(atk).toLocaleString('en-GB'));
    expect(wire.all('m.unitStats')).toEqual([]);
    await player.press('Close');

    await player.press(player.teammate('Bo'));
    must(cy, { t: 'g.emote', id: 'ponder' });
    await player.screenshots('teammate');
    await player.press('View');
    await page.getByText('Watching Bo').waitFor();
    await page.reload();
    await player.inPhase('PREP', 1);
    const { row, col } = stage.match.players[1]!.board[0]!;
    const at = await player.pointOf({ area: 'board', row, col });
    await player.tapAt(at);
    await page.getByRole('complementary').waitFor();
    expect([
      await player.shownId(),
      await player.button(/^Sell/).count(),
      await page.locator('[data-card]').count(),
    ]).toEqual([idOf(bo), 0, 0]);
    await player.press('Close');
    await player.screenshots('scouting');
    await player.press('Back');
    await expect.poll(() => player.shownId()).toBe(player.id);
  });

  stage.skipTo('COMBAT');
  await player.wishSpeed(4);
  await page.getByText('Battles speed up once 2 more players do.').waitFor();
  await page.locator('[data-seat="3"] [data-map]').waitFor();
  // The page's own battle is over by then, and the others have yet to report theirs.
  stage.room.advance((1000 * runBattle(wire.last('b.start').spec, stage.room.env.content).time) / 2);
  must(bo, { t: 'g.emote', id: 'hurry' });
  must(cy, {
    t: 'b.progress',
    battleId: cy.last('b.start').battleId,
    gt: 20,
    killed: 0,
    total: 5,
    resolved: 2,
    leaks: 2,
  });
  await page.getByText(/^Waiting for Bo/).waitFor();
  await stage.whileHeld(async () => {
    await expect.poll(() => player.text('[data-seat="2"] .loss')).toBe('−2');
    await player.screenshots('waiting');
    await player.press(player.teammate('Cy'));
    await page.getByText('Watching Cy').waitFor();
    await expect
      .poll(() => wire.last('b.start'))
      .toMatchObject({
        fieldId: `n:${idOf(cy)}`,
        watch: true,
        authoritative: false,
      });
    await player.screenshots('watching');

    const before = wire.last('b.start');
    await page.reload();
    await page.getByText('Watching Cy').waitFor();
    await expect.poll(() => wire.last('b.start')).not.toBe(before);
    expect(wire.last('b.start')).toEqual(before);
  });

  stage.skipTo('UNITE');
  await stage.whileHeld(async () => {
    await page.locator('[data-camera="overview"][aria-pressed="true"]').waitFor();
    await player.screenshots('unite');
    await player.press(page.locator('[data-camera="right"]'));
    await page.locator('[data-camera="right"][aria-pressed="true"]').waitFor();
  });
  stage.skipTo('SETTLE');
  await stage.whileHeld(async () => {
    await expect.poll(() => player.text('.banner h2')).toBe('Unharmed');
  });
  expect(wire.sent.filter(({ t }) => t === 'b.result').length).toBeGreaterThan(0);
  expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
});

test('on a phone, a full team leaves every spot and control free, at home and while scouting', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], bots: 2 });
  stage.skipTo('PREP');
  stage.edit((match, content) => give(match, content, 0, 'pennant'));
  const player = await stage.seat({ device: { ...PHONE, deviceScaleFactor: 1 } });
  await player.inPhase('PREP', 1);

  async function check(scene: string): Promise<void> {
    for (const size of [{ width: 640, height: 360 }, { width: 780, height: 300 }, PHONE.viewport]) {
      await player.page.setViewportSize(size);
      await player.twoFrames();
      expect.soft(await obstructions(player), `${scene} at ${size.width}x${size.height}`).toEqual([]);
    }
  }
  await check('home');
  await player.watch('Bo');
  await player.page.getByText('Watching Bo').waitFor();
  await check('scouting');
});

test('a player who is out follows the first living seat, and then the one they choose', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'] });
  stage.skipTo('PREP');
  // With every board empty, no unite can save the last LP.
  stage.edit((match) => (match.players[0]!.lp = 1));
  stage.skipTo('SETTLE');
  stage.skipTo('PREP');
  const [, bo, cy] = stage.humans.map(idOf);
  const player = await stage.seat();
  await player.inPhase('PREP', 2);
  expect([await player.shownId(), await player.button(/^(Ready|Back)/).count()]).toEqual([bo, 0]);

  await player.press(player.teammate('Cy'));
  await player.press(player.teammate('Cy'));
  await expect.poll(() => player.shownId()).toBe(cy);
  await player.screenshots('eliminated');
  stage.skipTo('COMBAT');
  await player.reaches('COMBAT', 2);
  await expect.poll(() => player.wire.last('b.start').fieldId).toBe(`n:${cy}`);
  expect([await player.shownId(), player.consoleErrors]).toEqual([cy, []]);
});
