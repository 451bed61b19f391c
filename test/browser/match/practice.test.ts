import { expect, test } from 'vitest';
import { violations } from '../support/audit.ts';
import { obstructions } from '../support/obstructions.ts';
import { PHONE, startRig } from '../support/rig.ts';

test(
  'a streamed battle is drawn, and its match can be practised without touching the statistics',
  { timeout: 240_000 },
  async () => {
    const { openTab } = await startRig(
      { COMBAT: 'server', TIME_SCALE: '4' },
      { ...PHONE, deviceScaleFactor: 1 },
    );
    const player = await openTab();
    const { page, wire } = player;
    const stepAway = async () => {
      await player.press('Exit');
      await player.press('Step away');
      await player.onScreen('result', { timeout: 120_000 });
    };
    await player.beginMatch();
    await player.inPhase('PREP', 1);
    await player.prepare();
    await player.ready();
    await page.locator('[data-resolved]:not([data-resolved="0"])').waitFor();
    await player.screenshot('streamed');
    await player.inPhase('PREP', 2);
    await player.wishSpeed(8);
    await stepAway();
    expect([wire.all('b.start'), wire.sent.filter(({ t }) => t.startsWith('b.'))]).toEqual([[], []]);
    await page.getByRole('button', { name: 'Watch replay' }).waitFor();
    await expect.poll(() => page.getByRole('button', { name: 'Meter' }).count()).toBe(1);

    await player.press('Back to room');
    await player.screenshot('room-after');
    expect(await obstructions(player)).toEqual([]);
    await player.press('Practise a round');
    await page.getByRole('radio', { name: '8' }).check();
    await player.screenshot('practice');
    expect(await violations(player)).toEqual([]);
    await player.press('Start from round 8');
    await player.inPhase('PREP', 8);
    expect(await player.text('mark')).toBe('Practice');
    await player.screenshot('practice-prep');
    await stepAway();
    expect(await player.text('mark')).toBe('Practice');
    await page.getByRole('button', { name: 'Watch replay' }).waitFor();
    await player.screenshot('practice-result');

    await player.press('Back to room');
    await player.press('Leave the room');
    await player.press('Leave');
    await player.onScreen('title');
    await player.screenshot('title');
    await player.press('Profile');
    await page.getByRole('radio', { name: 'History' }).check();
    await expect.poll(() => page.getByRole('dialog').locator('tbody tr').count()).toBe(1);
    expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
  },
);
