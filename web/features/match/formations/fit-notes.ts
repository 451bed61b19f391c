// How a fit differs from its formation, in words.
import type { Content } from '#sim/content.ts';
import { bodyIdOf, type Piece } from '#sim/match/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import { GAP_CAUSES, type Fit } from './fit.ts';
import type { Post } from './formation.ts';

const nameOfOperator = (operator: Piece): Text => nameOf('operator', bodyIdOf(operator));

/** A backup from a later version may name an operator that this one lacks. */
const nameOfPost = (content: Content, { operatorId, role }: Post): Text =>
  content.operators.has(operatorId) ? nameOf('operator', operatorId) : nameOf('profession', role);

const note = (kind: string, names: Text[]): Text[] =>
  names.length > 0 ? [text(`ui.formations.note.${kind}`, { names })] : [];

export function leftOutNotes(content: Content, { gaps, summonsLeft }: Fit): Text[] {
  const summonIds = [...new Set(summonsLeft.map(({ id }) => id))];
  return [
    ...GAP_CAUSES.flatMap((kind) =>
      note(
        kind,
        gaps.filter(({ cause }) => cause === kind).map(({ post }) => nameOfPost(content, post)),
      ),
    ),
    ...note(
      'summons',
      summonIds.map((id) => (content.summons.has(id) ? nameOf('summon', id) : text('ui.formations.aSummon'))),
    ),
  ];
}

export function changeNotes(content: Content, { filled, movedAside, withdrawn }: Fit): Text[] {
  const substitutes = filled
    .filter(({ post, operator }) => bodyIdOf(operator) !== post.operatorId)
    .map(({ post, operator }) =>
      text('ui.formations.substitute', { name: nameOfOperator(operator), other: nameOfPost(content, post) }),
    );
  return [
    ...note('byRole', substitutes),
    ...note('movedAside', movedAside.map(nameOfOperator)),
    ...note('withdrawn', withdrawn.map(nameOfOperator)),
  ];
}
