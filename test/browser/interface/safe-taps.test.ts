import { expect, test } from 'vitest';
import { spotOf } from '#web/lib/input/pieces.ts';
import { Inspector, NOTCHED, SMALLEST } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const NEWCOMER = { storageState: { cookies: [], origins: [] } };
const SMALL = { ...PHONE, deviceScaleFactor: 1 };
const sent = ({ wire }: Player): string[] => wire.intents().map(({ t }) => t);

/** The shop's cards, and the spots within a tile and a half of this point, that something lies over. */
function coveredAround({ page }: Player, centre: { x: number; y: number }): Promise<string[]> {
  return page.evaluate(({ x, y }) => {
    const tile = parseFloat(
      document.querySelector<HTMLElement>('[data-cursor]')!.style.getPropertyValue('--tile'),
    );
    return [...document.querySelectorAll<HTMLElement>('[data-spot], [data-card]')].flatMap((target) => {
      const box = target.getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)!;
      if (target.dataset.card) return target.contains(top) ? [] : target.dataset.card;
      const isNear = Math.hypot(box.x - x, box.y - y) < 1.5 * tile;
      return isNear && top.tagName !== 'CANVAS' ? target.dataset.spot! : [];
    });
  }, centre);
}

test('on a phone Sell, Destroy and Offer cover no neighbour and no card, and nothing goes with one tap', async () => {
  const stage = new Stage({ humans: ['Adalind', 'Bo'], bots: 1, build: SHIPPED });
  stage.skipTo('PREP');
  stage.edit((match, content) => {
    const consumable = [...content.items.values()].find((item) => item.consumable)!.id;
    const worn = [...content.items.values()].find((item) => !item.consumable && !item.art)!.id;
    for (const id of ['pennant', worn, consumable]) give(match, content, 0, id);
  });
  const player = await stage.seat({ device: SMALL });
  const inspector = new Inspector(player, 'en');
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    const [operator, item, usedUp] = player.view.hand
      .filter((piece) => piece !== null)
      .reverse()
      .map(({ uid }) => uid);
    const road = { area: 'board', row: 10, col: 5 } as const;
    stage.edit((match) => {
      const own = match.players[0]!;
      const piece = own.hand.find((held) => held?.uid === operator)!;
      own.hand[own.hand.indexOf(piece)] = null;
      Object.assign(own, { board: [{ ...piece, row: road.row, col: road.col, dir: 'RIGHT' }] });
    });
    await player.page.reload();
    await player.inPhase('PREP', 1);

    for (const display of [SMALLEST, NOTCHED]) {
      await inspector.show(display);
      for (const [uid, action] of [
        [operator!, /^Sell/],
        [item!, 'Destroy'],
      ] as const) {
        await player.select(uid);
        await player.press(action);
        await player.button('Confirm').waitFor();
        await player.screenshot(`armed-${uid === item ? 'item' : 'operator'}`);
        expect(await coveredAround(player, await player.pointOf(spotOf(player.view, uid)!))).toEqual([]);
        expect(await inspector.faults()).toEqual([]);
        await player.press('Close');
      }
    }
    await player.drag(usedUp!, road);
    await player.button('Use').waitFor();
    await player.screenshot('use');
    await player.press('Cancel');
    expect(sent(player)).toEqual([]);

    await player.perform({ t: 'g.equip', itemUid: usedUp!, targetUid: operator! });
    await player.perform({ t: 'g.destroy', uid: item! });
  });
  expect(player.consoleErrors).toEqual([]);
});

test('by keyboard the guide names the keys, the focus is never lost, and Space presses the button that has it', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  stage.edit(({ players }) => (players[0]!.funds = 20));
  const player = await stage.seat({ device: { ...DESKTOP, ...NEWCOMER } });
  const { page } = player;
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focusIsOn = (place: string): Promise<void> =>
    expect
      .poll(() =>
        page.evaluate(() => {
          const { card, cursor } = (document.activeElement as HTMLElement).dataset;
          return card ?? cursor;
        }),
      )
      .toBe(place);
  const guide = page.locator('[data-lesson]');
  await player.inPhase('PREP', 1);
  await guide.getByText(/Tap .+ in the shop/).waitFor();

  await keys('ArrowDown', 'ArrowDown');
  await guide.getByText(/Enter again hires/).waitFor();
  await keys('Enter', 'Enter');
  await focusIsOn('shop-1');
  await keys('Space', 'Space');
  await focusIsOn('shop-2');
  await keys('r');
  await expect.poll(() => sent(player)).toEqual(['g.buy', 'g.buy', 'g.refresh']);
  await focusIsOn('shop-2');
  await player.screenshot('guide-keys');

  // Up leads to the latest purchase.
  await keys('ArrowUp');
  await focusIsOn('hand-8');
  await keys('Enter', 'x');
  await player.button(/^Confirm/).focus();
  await keys('Space');
  await expect.poll(() => player.view.hand[8]).toBeNull();
  await focusIsOn('hand-8');

  await keys('Space');
  const question = page.getByRole('dialog', { name: 'Start the battle?' });
  await expect
    .poll(() => question.locator('p').allTextContents())
    .toEqual([
      'Your board is empty, so you field nobody.',
      'An operator in your hand could take a free place on the board.',
      `${player.view.funds} unspent funds will be lost.`,
    ]);
  await keys('Escape');
  await focusIsOn('hand-8');

  await player.button('Skip guide').press('Space');
  await guide.waitFor({ state: 'detached' });
  await focusIsOn('hand-8');
  expect([sent(player).slice(3), await question.count(), player.consoleErrors]).toEqual([['g.sell'], 0, []]);
});
