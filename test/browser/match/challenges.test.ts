import { expect, test } from 'vitest';
import { violations } from '../support/audit.ts';
import { obstructions } from '../support/obstructions.ts';
import { DESKTOP, PHONE, SHIPPED } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

/** Round 4 with one operator, which cannot hold it, and two known offers. */
function stageWithOffers(combat: string): Stage {
  const stage = new Stage({ humans: ['Ada'], bots: 1, build: SHIPPED });
  Object.assign(stage.room.env.settings, { COMBAT: combat });
  stage.edit((match) => {
    match.round = 3;
    match.setup.stageId = 'gannet-quay';
    for (const player of match.players) player.strategyId = 'thick-walls';
  });
  stage.skipTo('PREP');
  const { enemyKey } = stage.humans[0]!.last('m.private').nextEnemies[0]!;
  stage.edit((match) => {
    const player = match.players[0]!;
    const piece = { uid: ++match.lastUid, kind: 'chess', id: 'pennant', golden: false, tier: 1 } as const;
    player.board = [{ ...piece, items: [], row: 9, col: 4, dir: 'RIGHT' }];
    player.funds = 0;
    player.thisRound.challenges!.offers = [
      { id: 'star-turn', amount: 3, operatorId: 'pennant' },
      { id: 'short-shrift', amount: 40, enemyKey },
    ];
  });
  return stage;
}

test.each([
  ['keyboard', 'client', DESKTOP],
  ['touch', 'server', PHONE],
])(
  'by %s with COMBAT=%s, a challenge is taken, followed through a reload, and paid for',
  async (by, combat, device) => {
    const stage = stageWithOffers(combat);
    const player = await stage.seat({ device });
    const { page, wire } = player;
    const press = (name: string) =>
      by === 'touch' ? player.press(name) : player.button(name).press('Enter');
    await player.inPhase('PREP', 4);
    if (by === 'touch') expect(await obstructions(player)).toEqual([]);
    await player.screenshot('challenge-offered');

    await press('Challenge: 2 on offer');
    await page.getByText('Make 3 or more kills with Pennant.').waitFor();
    await press('Take Star Turn');
    await player.twoFrames();
    await player.screenshot('challenge-taken');
    await press('Challenge Star Turn: Taken');
    await player.screenshot('challenge-dialog');
    expect(await violations(player)).toEqual([]);
    await press('Drop Star Turn');
    await press('Take Short Shrift');
    await expect.poll(() => player.view.challenges!.taken).toBe('short-shrift');
    expect(wire.intents()).toMatchObject([{ id: 'star-turn' }, { id: null }, { id: 'short-shrift' }]);

    await player.press(/^Ready/);
    await player.reaches('COMBAT', 4);
    await stage.whileHeld(async () => {
      await page.reload();
      await player.button(/^Challenge Short Shrift: \d+\/40$/).waitFor();
    });
    await expect.poll(() => page.locator('[data-challenge]').innerText()).not.toMatch(/^0\/40/);
    await player.screenshot('challenge-running');

    const toasts = await player.record('.toast');
    stage.skipTo('SETTLE');
    await stage.whileHeld(async () => {
      await player.button('Challenge Short Shrift: Failed').waitFor();
      await player.screenshot('challenge-failed');
    });
    await expect
      .poll(toasts)
      .toEqual(['Short Shrift failed. Each of your operators has ATK −10%. Lasts for your next 2 battles.']);
    expect(await page.locator('[data-effect="challenge"]').textContent()).toMatch(/^\s*2\s*$/);
    expect(player.consoleErrors).toEqual([]);
  },
);
