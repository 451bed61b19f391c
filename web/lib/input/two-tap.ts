import type { Intent } from '#sim/match/index.ts';
import { cardAt, commit, type Controls, type Shelf, type Table } from './controls.ts';

/** While one of these is on its way, the cards on show are about to be replaced or moved. */
const RESHUFFLES: readonly Intent['t'][] = ['g.refresh', 'g.levelUp', 'g.reward'];

export const takeIntent = (shelf: Shelf, index: number): Intent =>
  shelf === 'shop' ? { t: 'g.buy', slot: index } : { t: 'g.reward', idx: index };

export function cardIsPending({ pending }: Table, shelf: Shelf, index: number): boolean {
  return pending.some(
    (intent) =>
      RESHUFFLES.includes(intent.t) || (shelf === 'shop' && intent.t === 'g.buy' && intent.slot === index),
  );
}

/** The first tap arms a card that can be had, the second takes it. Any other card only opens its detail. */
export function tapCard(controls: Controls, table: Table, shelf: Shelf, index: number): void {
  const card = cardAt(table.view, shelf, index);
  if (!card || card.sold || cardIsPending(table, shelf, index)) return;
  const { focus } = controls;
  const intent = takeIntent(shelf, index);
  const refusal = table.refusalOf(intent);
  const again = focus?.what === 'card' && focus.shelf === shelf && focus.index === index;
  if (again && focus.armed) return commit(controls, table, intent);
  if (again && refusal) table.explain(refusal);
  controls.focus = { what: 'card', shelf, index, id: card.id, armed: refusal === null };
}

/** A right click or a long press shows a card without arming it. */
export function inspectCard(controls: Controls, table: Table, shelf: Shelf, index: number): void {
  const card = cardAt(table.view, shelf, index);
  if (card && !card.sold) controls.focus = { what: 'card', shelf, index, id: card.id, armed: false };
}

export function tapUpgrade(controls: Controls, table: Table): void {
  const { focus } = controls;
  const refusal = table.refusalOf({ t: 'g.levelUp' });
  if (focus?.what === 'upgrade' && focus.armed) return commit(controls, table, { t: 'g.levelUp' });
  if (focus?.what === 'upgrade' && refusal) table.explain(refusal);
  controls.focus = { what: 'upgrade', armed: refusal === null };
}
