// The kinds of request of which a prep is made.
import type { Intent } from '#sim/match/intents.ts';
import type { PrivateView } from '#sim/match/views/view-types.ts';

export const KINDS = [
  'buy',
  'refresh',
  'sale',
  'equip',
  'trade',
  'handAndBoard',
  'withinArea',
  'other',
] as const;
export type Kind = (typeof KINDS)[number];

const KIND_OF: Partial<Record<Intent['t'], Kind>> = {
  'g.buy': 'buy',
  'g.refresh': 'refresh',
  'g.sell': 'sale',
  'g.equip': 'equip',
  'g.offer': 'trade',
  'g.take': 'trade',
  'g.withdraw': 'trade',
};

/** `own` is the sender's view from before the request. */
export function kindOf(intent: Intent, own: PrivateView): Kind {
  if (intent.t !== 'g.move') return KIND_OF[intent.t] ?? 'other';
  const wasOnBoard = own.board.some(({ uid }) => uid === intent.uid);
  return wasOnBoard === (intent.to.area === 'board') ? 'withinArea' : 'handAndBoard';
}

/** Figures for each kind that occurs. */
export function byKind<Item extends { kind: Kind }, Figures>(
  items: readonly Item[],
  figuresOf: (ofKind: Item[]) => Figures,
): ({ kind: Kind; count: number } & Figures)[] {
  return KINDS.flatMap((kind) => {
    const ofKind = items.filter((item) => item.kind === kind);
    return ofKind.length > 0 ? [{ kind, count: ofKind.length, ...figuresOf(ofKind) }] : [];
  });
}
