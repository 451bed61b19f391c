// What the guide says next. It follows the views, so it fits any shop and any order of play.
import { lookup, type Content } from '#sim/content.ts';
import {
  allPieces,
  bondsOfOperator,
  completesElite,
  COPIES_PER_ELITE,
  fielded,
  handIsFull,
  isOperator,
  normalCopies,
  type BondView,
  type CardView,
  type PrivateView,
  type PublicView,
} from '#sim/match/index.ts';
import { nameOf, text, type Text, type TextParam } from '#sim/text.ts';

export const GUIDED_ROUNDS = 3;

export type Topic = 'buying' | 'placing' | 'facing' | 'fighting' | 'merging' | 'bonds' | 'farewell';

export type Target =
  { what: 'card' | 'offer' | 'pad'; index: number } | { what: 'bond'; id: string } | { what: 'ready' };

export interface Lesson {
  topic: Topic;
  text: Text;
  target?: Target;
  /** It stays until the player says that they have read it. Any other ends when they have done it. */
  toRead?: true;
}

export interface Situation {
  content: Content;
  match: Pick<PublicView, 'phase' | 'round'>;
  own: PrivateView;
  wheelOpen: boolean;
  /** A free pick covers the shop's cards. */
  offerShown: boolean;
  read: readonly Topic[];
}

const say = (step: string, params?: Record<string, TextParam>): Text =>
  text(`learn.guide.step.${step}`, params);
const operatorName = ({ id }: { id: string }): Text => nameOf('operator', id);

export function nextLesson(situation: Situation): Lesson | null {
  const { match, own, wheelOpen, offerShown, read } = situation;
  if (match.round > GUIDED_ROUNDS || !own.alive) return null;
  if (match.phase === 'COMBAT') return battleLesson(situation);
  if (match.phase !== 'PREP' || own.ready || own.personalChoice) return null;
  if (wheelOpen) return { topic: 'facing', text: say('face') };
  if (offerShown) return { topic: 'merging', text: say('pick'), target: { what: 'offer', index: 0 } };
  if (own.deployCount > 0) {
    if (match.round === 2 && !read.includes('merging')) return { ...mergeLesson(situation), toRead: true };
    if (match.round === 3 && !read.includes('bonds')) return { ...bondLesson(situation), toRead: true };
  }
  return routineLesson(own);
}

function battleLesson({ match, read }: Situation): Lesson | null {
  const topic = match.round === 1 ? 'fighting' : match.round === GUIDED_ROUNDS ? 'farewell' : null;
  return topic && !read.includes(topic) ? { topic, text: say(topic), toRead: true } : null;
}

/** The first operator in the shop that fits and that the player can hire now. */
function hireable(
  own: PrivateView,
  fits: (card: CardView) => boolean = () => true,
): { card: CardView; target: Target } | null {
  if (handIsFull(own)) return null;
  const index = own.shop.slots.findIndex(
    (slot) => slot && isOperator(slot) && !slot.sold && slot.price <= own.funds && fits(slot),
  );
  const card = own.shop.slots[index];
  return card ? { card, target: { what: 'card', index } } : null;
}

function routineLesson(own: PrivateView): Lesson {
  const started = own.deployCount > 0;
  const index = own.hand.findIndex((piece) => piece && isOperator(piece));
  const waiting = own.hand[index];
  if (waiting && own.deployCount < own.deployCap) {
    const name = operatorName(waiting);
    return { topic: 'placing', text: say('place', { name }), target: { what: 'pad', index } };
  }
  const hire = hireable(own);
  if (hire) {
    const words = started
      ? say('spend', { count: own.funds })
      : say('buy', { name: operatorName(hire.card) });
    return { topic: 'buying', text: words, target: hire.target };
  }
  return { topic: 'fighting', text: say(started ? 'ready' : 'broke'), target: { what: 'ready' } };
}

function mergeLesson({ content, own }: Situation): Lesson {
  const topic = 'merging';
  const copies = COPIES_PER_ELITE;
  const elite = allPieces(own).find((piece) => isOperator(piece) && piece.golden);
  if (elite) return { topic, text: say('merged', { name: operatorName(elite), copies }) };
  const last = hireable(own, (card) => completesElite(own, card, content));
  if (last)
    return { topic, text: say('mergeNow', { name: operatorName(last.card), copies }), target: last.target };
  const next = hireable(own, ({ id }) => normalCopies(own, id).length > 0);
  if (next)
    return { topic, text: say('mergeCopy', { name: operatorName(next.card), copies }), target: next.target };
  return { topic, text: say('mergeLater', { copies }) };
}

function bondLesson({ content, own }: Situation): Lesson {
  const topic = 'bonds';
  const active = own.bonds.find((bond) => bond.active);
  if (active) {
    const { bondId: id } = active;
    return { topic, text: say('bondActive', { bond: nameOf('bond', id) }), target: { what: 'bond', id } };
  }
  const deployed = fielded(own).map(({ id }) => id);
  const needed = ({ thresholds }: BondView): number => Math.min(...thresholds);
  const begun = own.bonds
    .filter(
      ({ bondId, count, off }) => count > 0 && !off && lookup(content.bonds, bondId).counting !== 'alone',
    )
    .sort((a, b) => needed(a) - a.count - (needed(b) - b.count));
  const progress = (bond: BondView): Record<string, TextParam> => ({
    bond: nameOf('bond', bond.bondId),
    members: bond.count,
    needed: needed(bond),
  });
  for (const bond of begun) {
    const joins = ({ id }: { id: string }): boolean =>
      !deployed.includes(id) && bondsOfOperator(content, id).includes(bond.bondId);
    const index = bond.countsHand
      ? -1
      : own.hand.findIndex((piece) => piece && isOperator(piece) && joins(piece));
    const held = own.hand[index];
    if (held) {
      const words = say('bondPlace', { ...progress(bond), name: operatorName(held) });
      return { topic, text: words, target: { what: 'pad', index } };
    }
    const hire = hireable(own, (card) => joins(card) && normalCopies(own, card.id).length === 0);
    if (hire) {
      const words = say('bondHire', { ...progress(bond), name: operatorName(hire.card) });
      return { topic, text: words, target: hire.target };
    }
  }
  const [nearest] = begun;
  if (!nearest) return { topic, text: say('bondNone') };
  return { topic, text: say('bondLater', progress(nearest)), target: { what: 'bond', id: nearest.bondId } };
}
