import * as z from 'zod';
import {
  BOUNTY_KINDS,
  FAMILIES,
  type ContingencyView,
  type PersonalChoiceView,
} from '#sim/match/drafts/choice-types.ts';
import { amount, counter, id, text } from './scalars.ts';

/** What the strategy draft and a contingency have in common. */
export const turns = z.object({
  order: z.array(id),
  turn: id.nullable(),
  turnDeadline: amount,
  turnSeconds: amount,
  untimed: z.boolean(),
});

const face = z.object({ id, name: text, desc: text });

export const bountyCard = face.extend({
  kind: z.literal('bounty'),
  bountyKind: z.enum(BOUNTY_KINDS),
  enemyKey: id,
  count: counter,
  pay: counter,
  payout: z.enum(['kill', 'perfect']),
  battles: counter,
});

const choiceCard = z.discriminatedUnion('kind', [
  face.extend({ kind: z.literal('item'), tier: counter, soldOut: z.boolean().optional() }),
  face.extend({ kind: z.literal('tactic'), series: id, team: z.boolean() }),
  bountyCard,
]);

export const contingency = turns.extend({
  family: z.enum(FAMILIES),
  cards: z.array(choiceCard),
  picks: z.record(id, counter),
  offers: z.record(id, z.array(counter)).optional(),
}) satisfies z.ZodType<ContingencyView>;

export const personalChoice = z.object({
  id,
  round: counter,
  sourceItemId: id,
  cards: z.array(bountyCard),
}) satisfies z.ZodType<PersonalChoiceView>;
