// Content and a script that take a team through every phase in a few requests, whatever the seed.
import { offerDrills } from '#data/items/arts.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { catalog, lookup, type Content, type StrategyDef } from '#sim/content.ts';
import { gainLayers, on } from '#sim/effects/index.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { drawRange } from '#sim/grid.ts';
import type { BountyDef, BountyKind } from '#sim/match/drafts/choice-types.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { PrivateView, PublicView } from '#sim/match/views/view-types.ts';
import { modeChoiceOf, resolveRuleset } from '#sim/ruleset/index.ts';
import { bond, BRANCHES, contentWith, item, operator, plainContent } from '#test/fixtures/match-content.ts';
import { battleStart } from '#test/fixtures/triggers.ts';

export const CAMPAIGN_LP = 200;
/** From here one gunner covers the goal. */
export const POST = { area: 'board', row: 10, col: 3 } as const;

const gunners = ['a', 'b', 'c'].map((letter) => {
  const gunner = operator(`gunner-${letter}`, {
    bonds: ['pyre', 'prism', 'drift'],
    branch: { ...BRANCHES.ranged, attackTime: 0.2 },
    trait: [
      prep.atPrepEnd(prep.addLayers({ to: prep.ownBonds, amount: 30 })),
      on(battleStart, gainLayers(['pyre'], 1)),
    ],
  });
  const form = { ...gunner.normal, stats: { ...gunner.normal.stats, atk: 20_000 } };
  return { ...gunner, normal: form, elite: form };
});

const bounties = (['contract', 'champion', 'hunt', 'drill'] satisfies BountyKind[]).flatMap((kind) =>
  [1, 2, 3, 4, 5, 6].map((number): BountyDef => {
    return {
      id: `${kind}-${number}`,
      kind,
      faction: 'SPECIAL',
      enemy: 'walker',
      count: 1,
      pay: 2,
      battles: 2,
    };
  }),
);

const strategies = [...plainContent.strategies.keys()].map((id): StrategyDef => {
  return { id, lp: CAMPAIGN_LP, effects: [prep.inRounds([2], prep.grantItem('gauntlet'))] };
});

const leader = lookup(plainContent.leaders, 'the-dredger');

export const campaignContent: Content = {
  ...contentWith({
    bonds: [bond('pyre', 'core', [1, 3]), bond('drift', 'addon', [2], { offIn: ['FUNNY'] })],
    items: [
      item('gauntlet', {
        offShop: true,
        merged: null,
        art: { range: drawRange('O'), opensChoice: true },
        normal: [prep.onUse(offerDrills({ choices: 3 }))],
      }),
    ],
    strategies,
  }),
  operators: catalog(gunners),
  leaders: catalog([leader, { ...leader, id: 'the-sleeper', hidden: true }]),
  bounties: catalog(bounties),
  outlawLists: [{ weight: 1, pays: [2, 2, 2, 2, 2] }],
};

export interface Script {
  /** These seats leave their boards empty, and so leak, until round 9. */
  leakers?: readonly number[];
}

const LEAKERS_DEFEND_FROM = 9;

/** The seat's next intent: it fields one gunner, uses its art and gets ready. */
export function scriptedIntent(
  match: PublicView,
  own: PrivateView,
  { leakers = [] }: Script = {},
): Intent | null {
  if (match.phase !== 'PREP') {
    const ruleset = resolveRuleset(campaignContent, modeChoiceOf(match));
    return nextIntent({ match, own, ruleset, content: campaignContent });
  }
  if (!own.alive || own.ready) return null;
  if (own.personalChoice) return { t: 'g.choice', idx: 0, choiceId: own.personalChoice.id };
  const art = own.hand.find((piece) => piece?.id === 'gauntlet');
  if (art) return { t: 'g.art', itemUid: art.uid, row: POST.row, col: POST.col, dir: 'RIGHT' };

  const defends = !leakers.includes(own.seat) || match.round >= LEAKERS_DEFEND_FROM;
  if (!defends || own.board.length > 0) return { t: 'g.ready', ready: true };
  const gunner = own.hand.find((piece) => piece?.kind === 'chess');
  return gunner ? { t: 'g.move', uid: gunner.uid, to: POST, dir: 'RIGHT' } : { t: 'g.buy', slot: 0 };
}
