// Runs a player's prep effects, in the one order that every event follows.
import { formOf, itemEffects, lookup, type Content } from '../content.ts';
import type { Effect } from '../effects/effect.ts';
import { lastingEffect, type Source } from '../effects/lasting.ts';
import type { PieceEvent, PlayerEvent, PrepEffect, PrepScope } from '../effects/prep/prep-effect.ts';
import { countBonds } from './board/bonds.ts';
import { fielded, isOperator, locate, wornBy } from './board/holdings.ts';
import {
  living,
  type Game,
  type Lasting,
  type Piece,
  type PlayerState,
  type PlayerContext,
} from './state.ts';

const MAX_DEPTH = 6;

export interface Listener {
  effect: PrepEffect;
  source: Source;
  holder: Piece | null;
  /** The worn item that the effect is written on. */
  itemUid?: number;
}

export function prepEffects(effects: readonly Effect[]): PrepEffect[] {
  return effects.filter((effect) => effect.phase === 'prep');
}

/**
 * Strategy, bonds, traits (the board from its top left, then the hand), worn items, lasting effects.
 * Every intent asks for some, so only the effects that are `wanted` are made into listeners.
 */
export function listenersOf(
  { match, content, player }: PlayerContext,
  wanted: (effect: PrepEffect) => unknown = () => true,
): Listener[] {
  const listeners: Listener[] = [];
  const add = (
    effects: readonly Effect[],
    kind: Source['kind'],
    id: string,
    holder: Piece | null,
    itemUid?: number,
  ): void => {
    for (const effect of effects)
      if (effect.phase === 'prep' && wanted(effect))
        listeners.push({ effect, source: { kind, id }, holder, itemUid });
  };
  const { strategyId } = player;
  if (strategyId) add(lookup(content.strategies, strategyId).effects, 'strategy', strategyId, null);
  for (const { bondId, tier } of countBonds(player, content, match.ruleset)) {
    for (const { effects } of lookup(content.bonds, bondId).tiers.slice(0, tier))
      add(effects, 'bond', bondId, null);
  }
  const operators: Piece[] = fielded(player).sort((a, b) => b.row - a.row || a.col - b.col);
  for (const piece of player.hand) if (piece && isOperator(piece)) operators.push(piece);
  for (const operator of operators)
    add(
      formOf(lookup(content.operators, operator.id), operator.golden).trait,
      'operator',
      operator.id,
      operator,
    );
  for (const operator of operators) {
    for (const { uid, id, golden } of wornBy(operator))
      add(itemEffects(lookup(content.items, id), golden), 'item', id, operator, uid);
  }
  for (const listener of lastingListeners(content, player))
    if (wanted(listener.effect)) listeners.push(listener);
  return listeners;
}

export function lastingListeners(content: Content, player: PlayerState): (Listener & { entry: Lasting })[] {
  return player.lasting.flatMap((entry) => {
    const effect = lastingEffect(content, entry);
    return effect?.phase === 'prep' ? [{ effect, source: entry.source, holder: null, entry }] : [];
  });
}

/** Pieces that arrive during the event wait for the next one, and those that leave are skipped. */
export function announce(ctx: PlayerContext, event: PlayerEvent): void {
  for (const listener of listenersOf(ctx, ({ on }) => on?.[event])) {
    if (isStillHeld(ctx.player, listener)) runListener(ctx, listener, event);
  }
}

function isStillHeld(player: PlayerState, { holder, itemUid }: Listener): boolean {
  if (!holder) return true;
  const piece = locate(player, holder.uid)?.piece;
  return piece !== undefined && (itemUid === undefined || wornBy(piece).some(({ uid }) => uid === itemUid));
}

export function fireTrait(ctx: PlayerContext, operator: Piece, event: 'gained' | 'sold'): void {
  const listeners = traitListeners(ctx.content, operator).filter(({ effect }) => effect.on?.[event]);
  if (listeners.length === 0) return;
  const runs = event === 'gained' ? gainTraitRuns(ctx) : 1;
  for (let run = 0; run < runs; run++) {
    for (const listener of listeners) runListener(ctx, listener, event);
  }
}

function gainTraitRuns(ctx: PlayerContext): number {
  return Math.max(
    1,
    ...listenersOf(ctx).map((listener) => listener.effect.gainTraitRuns?.(scopeOf(ctx, listener)) ?? 1),
  );
}

/** The effects of the living players' strategies, by seat. */
export const teamEffects = ({ match, content }: Game): Listener[] =>
  living(match).flatMap((player) => strategyListeners(content, player));

function strategyListeners(content: Content, { strategyId }: PlayerState): Listener[] {
  return strategyId
    ? listen(lookup(content.strategies, strategyId).effects, 'strategy', strategyId, null)
    : [];
}

export function fireEquipped(ctx: PlayerContext, item: Piece, wearer: Piece): void {
  for (const listener of itemListeners(ctx.content, item, wearer)) runListener(ctx, listener, 'equipped');
}

/** A tactic card that was picked, or an art that was used on `target`. */
export function fireCard(
  ctx: PlayerContext,
  source: Source,
  effects: readonly Effect[],
  event: 'picked' | 'used',
  target: Piece | null = null,
): void {
  for (const listener of listen(effects, source.kind, source.id, target)) runListener(ctx, listener, event);
}

export function scopeOf(ctx: PlayerContext, { source, holder, itemUid }: Listener): PrepScope {
  return { ...ctx, depth: ctx.depth + 1, source, holder, itemUid };
}

export function runListener(ctx: PlayerContext, listener: Listener, event: PlayerEvent | PieceEvent): void {
  if (ctx.depth < MAX_DEPTH) listener.effect.on?.[event]?.(scopeOf(ctx, listener));
}

function listen(
  effects: readonly Effect[],
  kind: Source['kind'],
  id: string,
  holder: Piece | null,
): Listener[] {
  return prepEffects(effects).map((effect) => ({ effect, source: { kind, id }, holder }));
}

export function traitListeners(content: Content, operator: Piece): Listener[] {
  return listen(
    formOf(lookup(content.operators, operator.id), operator.golden).trait,
    'operator',
    operator.id,
    operator,
  );
}

function itemListeners(
  content: Content,
  { uid, id, golden }: Pick<Piece, 'uid' | 'id' | 'golden'>,
  wearer: Piece,
): Listener[] {
  return listen(itemEffects(lookup(content.items, id), golden), 'item', id, wearer).map((listener) => ({
    ...listener,
    itemUid: uid,
  }));
}
