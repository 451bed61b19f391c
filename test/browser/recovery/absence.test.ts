import { expect, test } from 'vitest';
import { ABSENCE_MS, PAUSE_HELD_MS } from '#protocol/constants.ts';
import { must, resume } from '#test/room-object/table.ts';
import { violations } from '../support/audit.ts';
import { pausedCountdown } from '../support/countdown.ts';
import { obstructions } from '../support/obstructions.ts';
import type { Player } from '../support/player.ts';
import { PHONE, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const PAST_LATE_PRESS_MS = 1000;
const SMALL_PHONE = { ...PHONE, viewport: { width: 640, height: 360 } };

const notice = ({ page }: Player): Promise<string> => page.locator('[data-pause] .pill p').innerText();
const timer = (player: Player): Promise<string | null> => player.text('[role="timer"]');
const pass = ({ room }: Stage, ms: number): void => room.advance(ms / room.env.settings.WAIT_SCALE);

/** Long enough for a running countdown to change. */
async function expectClockToStand(player: Player): Promise<void> {
  await player.page.waitForTimeout(300);
  const before = await timer(player);
  await player.page.waitForTimeout(1300);
  expect(await timer(player)).toBe(before);
}

test('a player pauses by touch or P in the briefing, the draft and prep, and has no fourth pause', async () => {
  const rig = await startRig({}, SMALL_PHONE);
  const ada = await rig.openTab();
  await ada.toLobby('Ada');
  await ada.press('Co-op');
  await ada.press('Create');
  await ada.onScreen('room');
  const bo = await rig.openBrowser(
    { viewport: { width: 1280, height: 720 } },
    `${rig.server.url}/?room=${ada.code}`,
  );
  await bo.page.getByLabel('Nickname').fill('Bo');
  await bo.press('Join');
  await bo.press('Ready');
  await ada.press('Start match');

  async function pauseAndGoOn(screen: string, pause: () => Promise<void>): Promise<void> {
    await pause();
    await expect.poll(() => notice(bo)).toMatch(/^Ada paused\. Anyone may go on in \d+ s\.$/);
    await expect.poll(() => notice(ada)).toMatch(/^You paused\./);
    await expectClockToStand(bo);
    await Promise.all([ada, bo].map((player) => player.screenshot(`paused-${screen}`)));
    expect([await bo.page.locator('[data-pause] button').count(), await violations(bo)]).toEqual([0, []]);
    await ada.press('Go on');
    await bo.page.locator('[data-pause]').waitFor({ state: 'detached' });
    await ada.page.waitForTimeout(PAST_LATE_PRESS_MS);
  }

  await pauseAndGoOn('briefing', () => ada.press('Pause the match: 3 left'));
  for (const player of [ada, bo]) await player.press('Ready');
  await ada.onScreen('draft');
  await pauseAndGoOn('draft', () => ada.page.keyboard.press('p'));
  await Promise.all([ada, bo].map((player) => player.press('Confirm')));
  await Promise.all([ada, bo].map((player) => player.inPhase('PREP', 1)));
  await pauseAndGoOn('prep', () => ada.press('Pause the match: 1 left'));

  await ada.press('Pause the match: 0 left');
  await ada.page.getByText('You have used all your pauses in this match.').waitFor();
  expect(await bo.button('Pause the match: 3 left').count()).toBe(1);
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});

test("a teammate's pause stops the battle, outlasts a reload, and is anyone's to end after its first minute", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('COMBAT');
  const player = await stage.seat({ device: PHONE });
  await player.inPhase('COMBAT', 1);
  must(stage.humans[1]!, { t: 'g.pause', on: true });
  await expect.poll(() => notice(player)).toMatch(/^Bo paused\. Anyone may go on in/);
  await expectClockToStand(player);
  const { startAt, speed } = player.wire.last('b.start');
  const pausedAt = ((player.wire.last('m.public').pause.since - startAt) / 1000) * speed;
  await player.page.keyboard.press('p');
  await player.page.getByText('For now, only the player who paused can go on.').waitFor();

  pass(stage, PAUSE_HELD_MS);
  await player.page.reload();
  await player.inPhase('COMBAT', 1);
  await expect.poll(() => player.wire.all('b.start').length).toBe(2);
  expect(player.wire.last('b.start').elapsed).toBeCloseTo(pausedAt, 2);
  const seconds = String(pausedCountdown(player));
  await expect
    .poll(async () => [await notice(player), await timer(player)])
    .toEqual(['Bo paused. Anyone may go on.', seconds]);
  await player.screenshot('paused-battle');
  await player.press('Go on');
  await expect.poll(() => timer(player)).not.toBe(seconds);
  expect(player.consoleErrors).toEqual([]);
});

test('a contingency can be paused by touch on a small phone', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('SP_DRAFT');
  const player = await stage.seat({ device: SMALL_PHONE });
  await player.inPhase('SP_DRAFT', 3);
  await player.press('Pause the match: 3 left');
  await expectClockToStand(player);
  await player.screenshot('paused-contingency');
  await player.press('Go on');
  await expect.poll(() => player.wire.last('m.public').paused).toBe(false);
});

test('the first to return is told who is awaited, may shop meanwhile, and may go on without them', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'] });
  stage.skipTo('PREP');
  for (const human of stage.humans) human.drop();
  stage.room.advance(3_600_000);
  const player = await stage.seat({ device: { ...PHONE, locale: 'en' } });
  await player.inPhase('PREP', 1);
  expect(await notice(player)).toBe('Paused: waiting for Bo and Cy to return.');
  await player.screenshot('waiting');
  expect(await obstructions(player)).toEqual([]);
  await player.perform({ t: 'g.buy', slot: 0 });

  resume(stage.room, stage.humans[2]!);
  await expect.poll(() => notice(player)).toBe('Paused: waiting for Bo to return.');
  await player.press('Go on');
  await player.page.locator('[data-pause]').waitFor({ state: 'detached' });
  const seconds = await timer(player);
  await expect.poll(() => timer(player)).not.toBe(seconds);
});

test('a teammate is shown offline, then played by the AI, and is told so on return', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  const ada = await stage.seat();
  const bo = await stage.seat({ as: stage.humans[1], device: { ...PHONE, locale: 'zh-CN' } });
  await Promise.all([ada, bo].map((player) => player.inPhase('PREP', 1)));
  const status = (): Promise<string | null> =>
    ada.page.locator('[data-seat="1"] .status').getAttribute('aria-label');

  await stage.whileOffline(bo, async () => {
    await expect.poll(status).toBe('Offline');
    await bo.page.getByText('你的席位会保留到对局结束').waitFor();
    pass(stage, ABSENCE_MS.grace);
    await expect.poll(status).toBe('Offline, played by the AI');
    await ada.screenshot('teammate-absent');
  });
  const word = bo.page.getByText('欢迎回来。你离开期间由AI代为操作。');
  await word.waitFor();
  await bo.screenshot('welcome-back');
  await expect.poll(status).not.toMatch(/^Offline/);
  await word.waitFor({ state: 'detached' });

  await ada.press('Pause the match: 3 left');
  await ada.press(ada.page.locator('[data-pause]').getByRole('button', { name: 'Go on' }));
  await ada.button('Pause the match: 2 left').waitFor();
  await ada.press('Exit');
  expect(await ada.page.locator('dialog p').last().innerText()).toBe(
    'If you just close the tab, your seat is kept until the match ends. After 60 seconds the AI plays it, and sells nothing. If everyone goes, the match waits for 7 days.',
  );
  await ada.screenshots('exit');
});
