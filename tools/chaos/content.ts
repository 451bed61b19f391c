// The campaign's content, made so that a battle takes few ticks and a short run can still see every ending.
import { catalog, type Content, type OperatorDef } from '#sim/content.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { campaignContent } from '#test/support/campaign.ts';

const ENEMY_SPEED = 6;
const LEADER_POOL = 30_000;
/** Two preps open the Hidden Core. */
const LAYERS_PER_PREP = 250;
/** A player who takes the first strategy is out after a few leaks. */
const LP_BY_STRATEGY = [3, 8, 12, 20, 30];

function withMoreLayers(operator: OperatorDef): OperatorDef {
  const layers = prep.atPrepEnd(prep.addLayers({ to: prep.ownBonds, amount: LAYERS_PER_PREP }));
  const form = { ...operator.normal, trait: [...operator.normal.trait, layers] };
  return { ...operator, normal: form, elite: form };
}

const { operators, enemies, leaders, strategies } = campaignContent;
const pool = { FUNNY: LEADER_POOL, NORMAL: LEADER_POOL, HARD: LEADER_POOL, ABYSS: LEADER_POOL };

const chaosContent: Content = {
  ...campaignContent,
  operators: catalog([...operators.values()].map(withMoreLayers)),
  enemies: catalog(
    [...enemies.values()].map((enemy) => ({ ...enemy, stats: { ...enemy.stats, speed: ENEMY_SPEED } })),
  ),
  leaders: catalog([...leaders.values()].map((leader) => ({ ...leader, pool }))),
  strategies: catalog(
    [...strategies.values()].map((strategy, index) => ({
      ...strategy,
      lp: LP_BY_STRATEGY[index] ?? strategy.lp,
    })),
  ),
};

/** The same ids with other numbers: each build's operators differ from the last's in strength, pace and price. */
export function contentOfBuild(build: number): Content {
  const step = build % 3;
  const retune = (operator: OperatorDef): OperatorDef => {
    const { stats, trait } = operator.normal;
    const form = {
      ...operator.normal,
      stats: { ...stats, atk: stats.atk / (1 + 20 * step), hp: stats.hp + 100 * step },
      trait: [...trait, prep.costs(1 + ((step + 1) % 3))],
    };
    return {
      ...operator,
      branch: { ...operator.branch, attackTime: 0.2 + 0.1 * step },
      normal: form,
      elite: form,
    };
  };
  return {
    ...chaosContent,
    operators: catalog([...chaosContent.operators.values()].map(retune)),
    items: catalog([...chaosContent.items.values()].map((item) => ({ ...item, price: item.price + step }))),
  };
}
