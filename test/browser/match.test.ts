import { expect, test } from 'vitest';
import type { Intent } from '#sim/match/intents.ts';
import type { Player } from './support/player.ts';
import { DESKTOP, startRig } from './support/rig.ts';

const ROUNDS = 9;
const LONG = { timeout: 240_000 };

/** Offers an item to an operator with no free slot, and presses Enter. Returns whether there was one. */
async function declineReplacing(player: Player, intent: Intent): Promise<boolean> {
  const wearer = player.view.board.find(({ items }) => items?.length === 2);
  if (intent.t !== 'g.equip' || !wearer) return false;
  const before = player.wire.intents().length;
  const dialog = player.page.getByRole('dialog', { name: 'Replace an item' });
  await player.drag(intent.itemUid, { area: 'board', row: wearer.row, col: wearer.col });
  await dialog.waitFor();
  await player.screenshot('replace');
  await player.page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });
  expect(player.wire.intents().slice(before)).toEqual([]);
  return true;
}

test('a whole match is won by clicks and drags, and the server agrees with every battle', LONG, async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '12' }, DESKTOP);
  const player = await openTab();
  const { page, wire } = player;
  let declined = false;
  await player.beginMatch((screen) => player.screenshot(screen));

  for (let round = 1; round <= ROUNDS; round++) {
    await player.inPhase('PREP', round);
    await player.prepare(async (intent) => {
      declined ||= await declineReplacing(player, intent);
    });
    if (round === 6 || round === ROUNDS) await player.screenshot(`prep-${round}`);
    await player.ready();
    if (round === 7) {
      await page.locator('[data-resolved]:not([data-resolved="0"])').waitFor();
      await player.screenshot('combat');
    }
  }
  await player.onScreen('result');
  await player.screenshot('result');

  expect(await player.text('h1')).toBe('Victory');
  expect(wire.last('m.result')).toMatchObject({
    victory: true,
    roundsPassed: ROUNDS,
    leaders: [{ defeated: true }],
  });
  expect(wire.sent.filter(({ t }) => t === 'b.result')).toHaveLength(ROUNDS);
  expect([wire.all('error'), declined]).toEqual([[], true]);
  await expect
    .poll(() => server.verifyCounts())
    .toEqual({ checked: ROUNDS, mismatches: 0, rejected: 0, takeovers: 0 });

  await player.press('Back to room');
  await player.press('Start match');
  await player.onScreen('briefing');
  expect(player.consoleErrors).toEqual([]);
});
