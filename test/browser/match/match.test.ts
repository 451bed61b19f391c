import { expect, test } from 'vitest';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';

const ROUNDS = 9;
const LONG = { timeout: 240_000 };

test('a whole match is won by clicks and drags, and the server agrees with every battle', LONG, async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '8' }, DESKTOP);
  const player = await openTab();
  const { wire } = player;
  await player.beginMatch();

  for (let round = 1; round <= ROUNDS; round++) {
    await player.inPhase('PREP', round);
    await player.prepare();
    await player.ready();
  }
  await player.onScreen('result');

  expect(await player.text('h1')).toBe('Victory');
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
});

test(
  'the shipped content is drawn to the end of a match, and fights the same here as on the server',
  LONG,
  async () => {
    const { server, openTab } = await startRig({ TIME_SCALE: '4' }, DESKTOP, SHIPPED);
    const player = await openTab();
    const { wire } = player;
    await player.beginMatch((screen) => player.screenshot(screen));
    await player.wishSpeed(8);
    await player.press('Exit');
    await player.press('Step away');
    await player.onScreen('result', LONG);
    await player.screenshot('result');

    const rounds = wire.last('m.public').round;
    expect(wire.last('m.result').reason).toMatch(/^(victory|defeat|eliminated)$/);
    expect(wire.sent.filter(({ t }) => t === 'b.result')).toHaveLength(rounds);
    await expect
      .poll(() => server.verifyCounts())
      .toEqual({ checked: rounds, mismatches: 0, rejected: 0, takeovers: 0 });
    expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
  },
);
