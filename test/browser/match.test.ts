import { expect, test } from 'vitest';
import { DESKTOP, startRig } from './support/rig.ts';

const ROUNDS = 9;

test(
  'a whole match is won by clicks and drags, and the server agrees with every battle',
  { timeout: 240_000 },
  async () => {
    const { server, openTab } = await startRig({ TIME_SCALE: '12' }, DESKTOP);
    const player = await openTab();
    const { page, wire } = player;
    await player.beginMatch((screen) => player.screenshot(screen));

    for (let round = 1; round <= ROUNDS; round++) {
      await player.inPhase('PREP', round);
      await player.prepare();
      if (round === 6 || round === ROUNDS) await player.screenshot(`prep-${round}`);
      await player.ready();
      if (round === 7) {
        await page.locator('[data-resolved]:not([data-resolved="0"])').waitFor();
        await player.screenshot('combat');
      }
    }
    await player.onScreen('result');
    await player.screenshot('result');

    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Victory');
    expect(wire.last('m.result')).toMatchObject({
      victory: true,
      roundsPassed: ROUNDS,
      leaders: [{ defeated: true }],
    });
    expect(wire.sent.filter(({ t }) => t === 'b.result')).toHaveLength(ROUNDS);
    expect(wire.all('error')).toEqual([]);
    await expect
      .poll(() => server.verifyCounts())
      .toEqual({ checked: ROUNDS, mismatches: 0, rejected: 0, takeovers: 0 });

    await player.press('Back to room');
    await player.press('Start match');
    await player.onScreen('briefing');
    expect(player.consoleErrors).toEqual([]);
  },
);
