import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { FAMILIES, type Family } from '#sim/match/drafts/choice-types.ts';
import { dealFamily } from '#sim/match/drafts/dealing.ts';
import { streamOf } from '#sim/match/random.ts';
import { stockOf } from '#sim/match/shop/stock.ts';
import { must } from '#test/room-object/table.ts';
import { SHIPPED } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage, type Cast } from '../support/stage.ts';

/** The shipped cards, on a known map and under strategies with no effect, so that no draw matters. */
function plainStage(cast: Cast): Stage {
  const stage = new Stage({ ...cast, build: SHIPPED });
  stage.edit((match) => {
    match.setup.stageId = 'gannet-quay';
    for (const player of match.players) player.strategyId = 'thick-walls';
  });
  return stage;
}

const contracts = ['fuse-crab', 'sore-hound', 'mad-tern', 'signal-eye', 'hook-hound', 'drowned-sniper'];
const supplies = ['cutlass', 'tide-clock', 'sextant', 'lifeline', 'flywheel', 'hatch-cover'];
const FIXED_CARDS: Partial<Record<Family, { kind: 'item' | 'bounty'; id: string }[]>> = {
  supply: supplies.map((id) => ({ kind: 'item', id })),
  bounty: contracts.map((enemy) => ({ kind: 'bounty', id: `contract-${enemy}` })),
};

test('a contingency shows whose turn it is and what is gone, and a bounty stays in view with its battles', async () => {
  const stage = plainStage({ humans: ['Ada', 'Bo'], bots: 2 });
  stage.edit((match) => (match.round = 2));
  stage.skipTo('SP_DRAFT');
  const player = await stage.seat();
  const { page, wire } = player;
  const friend = stage.humans[1]!;
  const card = (index: number) => page.locator(`[data-choice="${index}"]`);
  const titles = { supply: 'Supply boat', shop: 'The vault', tactic: 'Tactics', bounty: 'Bounties' };

  await stage.whileHeld(async () => {
    await player.inPhase('SP_DRAFT', 3);
    for (const family of FAMILIES) {
      stage.edit((match, content) => {
        const game = { match, content };
        const cards = FIXED_CARDS[family] ?? dealFamily(game, streamOf(match, 'drafts'), family);
        const order = [1, 0, 2, 3].map((seat) => match.players[seat]!.playerId);
        match.contingency = { family, cards, order, picks: {} };
        const last = { kind: 'item', id: supplies[5]! } as const;
        while (family === 'supply' && stockOf(game)(last) > 0) give(match, content, 2, last.id);
      });
      must(friend, { t: 'g.choice', idx: 0 });
      await page.getByRole('region', { name: titles[family] }).getByText('Your turn.').waitFor();
      expect([await card(0).isDisabled(), await card(0).locator('.strip').innerText()]).toEqual([
        true,
        'Taken by Bo',
      ]);
      if (family === 'supply') expect(await card(5).locator('.strip').innerText()).toBe('Sold out');
      if (family === 'bounty') {
        const does = await card(2).locator('.enemy > span').allTextContents();
        const { abilities } = lookup(shipped.enemies, 'mad-tern');
        expect([does.length, does[0]]).toEqual([2 + abilities.length, 'Flies over the terrain.']);
        await player.press(card(2));
      }
      if (family === 'tactic' || family === 'bounty') await player.screenshots(`contingency-${family}`);
    }

    await page.keyboard.press('Escape');
    await player.press('See the board');
    await player.press('Bounties');
    await player.perform({ t: 'g.choice', idx: 1 });
    await player.press(card(3));
    await page.getByText('You have already done that.').waitFor();
  });
  const taken = wire.all('m.public').findLast(({ sp }) => sp)!.sp!.cards[1]!;
  stage.skipTo('PREP');
  await player.inPhase('PREP', 3);

  const bounty = page.locator('[data-effect="bounty"]');
  expect([taken.kind === 'bounty' && taken.battles, await bounty.innerText()]).toEqual([2, '2']);
  await player.press(bounty);
  await page.getByRole('complementary').getByText('2 battles left').waitFor();
  await player.screenshots('bounty');
  // Under a countdown Ready sits lower, and the open card must still leave it free.
  await player.button(/^Ready/).click({ trial: true });
  expect(wire.intents()).toMatchObject([{ t: 'g.choice', idx: 1 }]);
  expect(player.consoleErrors).toEqual([]);
});

test('an art opens a personal choice that blocks Ready and outlasts a reload', async () => {
  const stage = plainStage({ humans: ['Ada'], bots: 1 });
  stage.skipTo('PREP');
  stage.edit((match, content) => give(match, content, 0, 'gauntlet'));
  const player = await stage.seat();
  const { page } = player;
  await player.inPhase('PREP', 1);

  const { uid } = player.view.hand.find((piece) => piece?.id === 'gauntlet')!;
  await player.perform({ t: 'g.art', itemUid: uid, row: 10, col: 5, dir: 'UP' });
  await page.reload();
  await player.inPhase('PREP', 1);
  await page.getByText('Take a bounty before you are ready.').waitFor();
  expect([await page.locator('[data-choice]').count(), await player.button(/^Ready/).isEnabled()]).toEqual([
    3,
    false,
  ]);
  await player.screenshots('personal-choice');

  await player.perform({ t: 'g.choice', idx: 2, choiceId: player.view.personalChoice!.id });
  expect([
    await page.locator('[data-effect="bounty"]').count(),
    await player.button(/^Ready/).isEnabled(),
  ]).toEqual([1, true]);
  expect(player.consoleErrors).toEqual([]);
});
