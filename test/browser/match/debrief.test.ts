// What leaked, why a match was lost, and the ways on from a result.
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
import { Recorder } from '#sim/battle/output/analysis/recorder.ts';
import { must } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, STEADY } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const LONG = { timeout: 240_000 };
const UPRIGHT = { width: 390, height: 844, touch: true };
const LAPTOP = { ...DESKTOP.viewport, touch: false };

const wordsOf = ({ page }: Player, selector: string): Promise<string[]> =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()));

const playOut = ({ room }: Stage): unknown => room.advanceUntil(() => room.stored.play === null);

test(
  'with COMBAT=server, a leak that a unite stopped is explained after a reload too, and its clip gives way to the clock',
  LONG,
  async () => {
    const stage = new Stage({ humans: ['Ada', 'Bo'], bots: 2 });
    Object.assign(stage.room.env.settings, { COMBAT: 'server' });
    stage.skipTo('PREP');
    stage.edit((match, content) => fillBoards(match, content, [1]));
    const player = await stage.seat();
    const { page } = player;
    const inspector = new Inspector(player, EVERY_LANGUAGE);
    const notice = page.locator('[data-leak-notice]');
    const clip = page.locator('dialog[data-tick]');
    const said = ["−3 LP Sand Grub ×5 Never in anyone's range Watch"];
    await player.inPhase('PREP', 1);
    stage.skipTo('UNITE');
    await player.reaches('UNITE', 1);
    stage.skipTo('PREP');

    await stage.whileHeld(async () => {
      await expect.poll(() => wordsOf(player, '[data-leak-notice]')).toEqual(said);
      await page.reload();
      await player.inPhase('PREP', 2);
      await expect.poll(() => wordsOf(player, '[data-leak-notice]')).toEqual(said);
      await inspector.stopPainting();
      await inspector.check('leak-notice');
      await inspector.show(LAPTOP);

      const sent = player.wire.intents().length;
      const ticks = await page.evaluateHandle(() => {
        const seen: number[] = [];
        const note = (): number =>
          seen.push(Number(document.querySelector<HTMLElement>('[data-tick]')?.dataset.tick));
        new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['data-tick'] });
        return seen;
      });
      const { spec } = player.wire.last('m.history').battles[0]!;
      const recorder = new Recorder(spec, spec.fieldId, STEADY.content);
      while (recorder.step());
      const leakTick = Math.round(recorder.figures().leaks[0]!.time * TICKS_PER_SECOND);
      await notice.press('Enter');
      await expect
        .poll(() => ticks.evaluate((seen) => seen.find(Boolean)))
        .toBe(leakTick - 6 * TICKS_PER_SECOND);
      await player.press('Pause');
      await inspector.check('leak-clip');
      await inspector.show(LAPTOP);
      await page.keyboard.press('Escape');
      await player.inPhase('PREP', 2);
      await notice.and(page.locator(':focus')).waitFor();
      await page.keyboard.press('Enter');
      await player
        .button(/^Back to prep/)
        .and(page.locator(':focus'))
        .waitFor();
      await page.keyboard.press('Space');
      await notice.and(page.locator(':focus')).waitFor();
      await player.screenshot('after-clip');
      expect(player.wire.intents()).toHaveLength(sent);

      await player.press('Battle meter');
      await player.press('Leaks');
      await expect
        .poll(() => wordsOf(player, 'dialog section'))
        .toEqual([
          "Round 1 −3 LP Sand Grub ×5 100% HP left Never in anyone's range The unite stopped 5 leaks.",
        ]);
      await inspector.check('leaks');
      await player.press('Watch Sand Grub ×5');
      await clip.waitFor();

      stage.room.edit(({ play, clock }) => (play!.dueAt = stage.room.now - clock.lagMs + 10_000));
      must(stage.humans[1]!, { t: 'g.ready', ready: true });
      await clip.waitFor({ state: 'detached' });
      await player.inPhase('PREP', 2);
    });
    expect(player.consoleErrors).toEqual([]);
  },
);

test('a defeat gives its margin and causes, and its round or a new match is one tap away', LONG, async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.edit(({ players }) => (players[0]!.lp = 8));
  const player = await stage.seat({ device: PHONE });
  const { page } = player;
  const loseFrom = async (round: number): Promise<void> => {
    for (const each of [1, 2].filter((number) => number >= round)) {
      await player.inPhase('PREP', each);
      stage.room.edit(({ play }) => (play!.match.untimed = false));
      await player.ready();
      await player.reaches('COMBAT', each);
      if (each === 1) stage.skipTo('PREP');
    }
    playOut(stage);
  };
  stage.skipTo('PREP');
  await loseFrom(1);
  const said = [
    'Round 2 cost 5 LP, and you had 3',
    '8 of your 8 places were empty in round 2',
    '9 of your 9 funds went unspent',
    "8 LP to leaks in rounds 1 and 2: never in anyone's range",
  ];
  await expect.poll(() => wordsOf(player, '[data-defeat] :is(p, li)')).toEqual(said);
  await page.reload();
  await expect.poll(() => wordsOf(player, '[data-defeat] :is(p, li)')).toEqual(said);
  await player.screenshot('defeat-alone');
  await player.press('Battle meter');
  await player.press('Leaks');
  await player.press(player.button('Watch Sand Grub ×5').first());
  await expect
    .poll(async () => Number(await page.locator('[data-tick]').getAttribute('data-tick')))
    .toBeGreaterThan(0);
  await player.screenshot('result-clip');
  await player.press('Back');
  await player.press('Close');

  await player.press('Practise round 2');
  await loseFrom(2);
  expect(stage.room.stored.lastResult!.practice).toBe(true);
  await player.press('Play again');
  await player.onScreen('briefing');
  expect(player.consoleErrors).toEqual([]);
});

test("a team's defeat fits the screen, and the next match starts once all are in", LONG, async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy', 'Di'], build: SHIPPED, difficulty: 'ABYSS' });
  stage.edit((match) => {
    match.round = 13;
    for (const each of match.players) Object.assign(each, { strategyId: 'thick-walls', lp: 1 });
  });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1, 2, 3]));
  playOut(stage);
  const player = await stage.seat();
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await player.page.locator('[data-defeat] [aria-busy="false"]').waitFor();
  expect(await player.text('[data-defeat] p')).toMatch(/^Dealt 0\.\d\d?% of the leader's HP$/);
  await inspector.stopPainting();
  await inspector.check('team-defeat');
  await inspector.show(UPRIGHT);
  expect.soft(await inspector.faults()).toEqual([]);
  await player.screenshot('en/team-defeat');
  await inspector.show(LAPTOP);
  const toScroll = player.page.locator('.scroller').evaluate((body) => body.scrollHeight - body.clientHeight);
  expect.soft(await toScroll).toBe(0);

  const [, bo, ...rest] = stage.humans;
  must(bo!, { t: 'room.ready', ready: true });
  await player.button('Play again 1 of 4 ready').press('Space');
  await player.button('Play again 2 of 4 ready').waitFor();
  for (const guest of rest) must(guest, { t: 'room.ready', ready: true });
  await player.onScreen('briefing');
  expect(player.consoleErrors).toEqual([]);
});

test('a spectator keeps a result over a reload, and a closed result stays closed in a new tab', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.edit(({ players }) => players.forEach((each) => (each.lp = 1)));
  const player = await stage.seat({ as: stage.onlooker });
  const { page } = player;
  playOut(stage);
  await player.onScreen('result');
  await page.reload();
  await page.getByText('Round 1 cost Ada 5 LP, with 1 left').waitFor();
  expect(await player.button(/^(Play again|Practise round 1)$/).count()).toBe(0);

  await player.press('Back to room');
  await player.onScreen('room');
  // All that a new tab has of its own is the seat that it resumes.
  await page.evaluate(() => {
    for (const key of Object.keys(sessionStorage)) if (key !== 'redoubt.seat') sessionStorage.removeItem(key);
  });
  const results = (): number => player.wire.received.filter(({ t }) => t === 'm.result').length;
  const before = results();
  await page.reload();
  await expect.poll(results).toBe(before + 1);
  await player.twoFrames();
  await player.onScreen('room');
});
