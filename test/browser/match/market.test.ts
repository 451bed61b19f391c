import { expect, test } from 'vitest';
import type { MatchState } from '#sim/match/index.ts';
import { must } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { PHONE, SHIPPED } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const owned = ({ view }: Player): string[] =>
  view.hand.flatMap((piece) => (piece ? `${piece.id}${piece.golden ? '+' : ''}` : []));

function showFirst({ players }: MatchState, seat: number, id: string): void {
  players[seat]!.shop.slots[0] = { kind: 'chess', id, sold: false, frozen: false };
}

/** Round 1, with no deadline for a slow machine to miss. */
function untimedPrep(cast: ConstructorParameters<typeof Stage>[0]): Stage {
  const stage = new Stage(cast);
  stage.edit((match) => {
    match.untimed = true;
    Object.assign(match.setup, { bannedOperators: [], disabledBonds: [] });
    for (const player of match.players) player.strategyId = 'thick-walls';
  });
  stage.skipTo('PREP');
  return stage;
}

test('two players, one on a phone, complete an elite through a wish, a purchase and a trade', async () => {
  const stage = untimedPrep({ humans: ['Ada', 'Bo'] });
  stage.edit((match, content) => {
    for (const id of ['tinder', 'tinder']) give(match, content, 0, id);
    showFirst(match, 1, 'tinder');
  });
  const ada = await stage.seat({ device: PHONE });
  const bo = await stage.seat({ as: stage.humans[1] });
  for (const player of [ada, bo]) await player.inPhase('PREP', 1);

  await ada.select(ada.view.hand.at(-1)!.uid);
  await ada.press('Wish');
  const card = bo.page.locator('[data-card="shop-0"]');
  await card.getByRole('img', { name: 'Wanted by Ada' }).waitFor();
  await ada.screenshot('market-wish');
  await bo.screenshots('market-wanted');

  await bo.perform({ t: 'g.buy', slot: 0 });
  await bo.select(bo.view.hand.at(-1)!.uid);
  await bo.button(/^Offer/).waitFor();
  await bo.page.keyboard.press('m');
  await bo.page.getByText('The buyer pays 3, and you get 2.').waitFor();
  await bo.page.getByRole('radio', { name: '3' }).press('ArrowLeft');
  await bo.button('Offer Tinder').press('Enter');
  await bo.button('Withdraw Tinder 2').waitFor();
  await bo.page.keyboard.press('Escape');
  await bo.ready();
  await bo.screenshot('market-tag');

  await ada.press(ada.page.locator('aside').getByRole('button', { name: 'Close' }));
  await ada.screenshot('market-badge');
  await ada.press('Market: 1 on offer, with something you want');
  await ada.press('Buy Tinder 2');
  await ada.press('Confirm Tinder 2');
  await expect.poll(() => [owned(ada), ada.view.funds]).toEqual([['tinder+'], 2]);
  await expect.poll(() => [owned(bo), bo.view.funds, bo.view.ready]).toEqual([[], 3, true]);
  expect(stage.match.players[0]!.declared.wishes).toEqual([]);
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});

test('the AI answers a wish: it buys the operator and offers it', async () => {
  const stage = untimedPrep({ humans: ['Ada'], bots: 1 });
  stage.edit((match, content) => {
    for (const id of ['tinder', 'tinder']) give(match, content, 0, id);
    for (const id of ['oilskin', 'sleet']) give(match, content, 1, id);
    match.players[0]!.funds = 0;
  });
  const uid = stage.match.players[0]!.hand.at(-1)!.uid;
  must(stage.humans[0]!, { t: 'g.move', uid, to: { area: 'board', row: 9, col: 4 } });
  const ada = await stage.seat();
  const { page } = ada;
  await ada.inPhase('PREP', 1);
  await ada.press(page.locator('[data-bond="pyre"]'));
  await ada.press('Declare');
  await ada.screenshot('market-declare');
  await page.keyboard.press('m');
  await page.getByRole('radio', { name: 'Wishes' }).check();
  await ada.press(page.locator('[data-piece="tinder"]'));
  await expect.poll(() => stage.match.players[0]!.declared).toEqual({ bonds: ['pyre'], wishes: ['tinder'] });
  await page.keyboard.press('Escape');

  await ada.ready();
  await stage.whileHeld(async () => {
    for (const phase of ['SETTLE', 'PREP'] as const) stage.skipTo(phase);
    stage.edit((match) => showFirst(match, 1, 'tinder'));
    await ada.inPhase('PREP', 2);
  });
  await ada.press(/^Market: \d on offer, with something you want$/);
  await ada.button('Take Tinder').waitFor();
  await ada.screenshot('market-ai');
  await ada.press('Take Tinder');
  await ada.press('Confirm Tinder');
  await expect.poll(() => ada.view.board).toMatchObject([{ id: 'tinder', golden: true }]);
  expect([owned(ada), ada.view.funds]).toEqual([[], 5]);
  expect(stage.match.players[1]!.thisRound.operatorsBought).toContain('tinder');
  expect(ada.consoleErrors).toEqual([]);
});

test('a busy market and the plans fit every screen, and work by keyboard', async () => {
  const stage = untimedPrep({ humans: ['Ada', 'Bartholomew', 'Cy', 'Di'], build: SHIPPED });
  const hands = [
    ['pennant', 'pennant', 'oilskin', 'hawser', 'icebreaker', 'commodore', 'grapeshot', 'cutlass', 'sextant'],
    ['pennant', 'tide-clock'],
    ['farsight'],
  ];
  stage.edit((match, content) => {
    hands.forEach((ids, seat) => ids.forEach((id) => give(match, content, seat, id)));
    showFirst(match, 0, 'hawser');
  });
  const offers = [
    [0, 1, 1],
    [1, 9, 2],
    [1, 8, 0],
    [2, 9, 3],
  ] as const;
  for (const [seat, slot, price] of offers)
    must(stage.humans[seat]!, { t: 'g.offer', uid: stage.match.players[seat]!.hand[slot]!.uid, price });
  must(stage.humans[1]!, { t: 'g.declare', bonds: ['pyre', 'rime'], wishes: ['hawser', 'stoker', 'squall'] });
  must(stage.humans[2]!, { t: 'g.declare', bonds: ['surge'], wishes: ['hawser'] });
  const player = await stage.seat({ device: { viewport: { width: 1280, height: 720 }, hasTouch: true } });
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await player.inPhase('PREP', 1);
  await inspector.stopPainting();
  await inspector.check('market-prep');

  await page.keyboard.press('m');
  await page.locator('[data-piece="hawser"]').press('Enter');
  await inspector.check('market-trade');
  expect(await page.locator('dialog dl').innerText()).toMatch(
    /^Goods\s+operators and items\s+Top tier\s+\w+\s+Tax\s+\d+%\s+Offers a round\s+\d+\s+You earn a take in rounds\s+1, 8, 12$/,
  );
  await player.button(/^About Farsight/).press('Enter');
  await page.getByRole('heading', { name: 'Farsight' }).waitFor();
  await player.screenshot('market-card');
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Bonds' }).press('Space');
  await page.getByText('Wishes for Hawser, Stoker and Squall').waitFor();
  await page.locator('dialog').getByRole('button', { name: 'Foundry' }).press('Enter');
  expect(await inspector.faults()).toEqual([]);
  await player.screenshot('market-bonds');
  await page.getByRole('radio', { name: 'Bonds' }).press('ArrowLeft');
  await page.locator('[data-piece="pennant"]').press('Enter');
  await expect
    .poll(() => stage.match.players[0]!.declared)
    .toEqual({ bonds: ['foundry'], wishes: ['pennant'] });
  await inspector.check('market-wishes');

  await page.keyboard.press('Escape');
  await page.locator('[data-seat="1"] > button').press('Enter');
  await page.getByText('Building Pyre and Rime').waitFor();
  await player.screenshot('market-note');
  expect(player.consoleErrors).toEqual([]);
});
