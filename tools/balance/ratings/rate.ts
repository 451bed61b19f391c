// Rates one record by the difference that it makes to a reference team.
import { content } from '#data/index.ts';
import { clamp, type BondState, type PlayerResult } from '#sim/battle/index.ts';
import {
  total,
  type BondRating,
  type ItemRating,
  type OperatorRating,
  type Ratings,
  type StrategyRating,
} from '#sim/bot/index.ts';
import { isInShop, lookup } from '#sim/content.ts';
import { nth } from '#sim/nth.ts';
import { fight, type Fighter, type Scene, type Terms } from './trial.ts';
import { yieldOfItem, yieldOfStrategy, yieldOnGain, yieldPerRound } from './yields.ts';

export interface Subject {
  kind: keyof Ratings;
  id: string;
}

const elite = (id: string): Fighter => ({ id, golden: true });
const [BLOCKER, SNIPER, CASTER, MEDIC] = [
  elite('baleen'),
  elite('petrel'),
  elite('brimstone'),
  elite('loblolly'),
];
const REFERENCE = [SNIPER, CASTER, BLOCKER, MEDIC];
/** It changes no damage. */
const PLAIN_ITEM = 'hatch-cover';

const stageIds = [...content.stages.keys()];
const TOUGH = 6;
const GROUND: Scene[] = ['skitters-late', 'slate-late'].map((entryId, index) => ({
  stageId: nth(stageIds, index + 2),
  entryId,
  hp: TOUGH,
}));
const AIR: Scene = {
  stageId: nth(stageIds, 2),
  entryId:
    [...content.waveEntries.values()].find(({ faction, half }) => faction === 'FLY' && half === 'late')?.id ??
    '',
  hp: TOUGH,
};
const LEADERS = [...content.leaders.values()]
  .filter(({ hidden }) => !hidden)
  .map(({ id }) => ({ stageId: nth(stageIds, 2), leaderId: id }));
const SAMPLE: Scene[] = [...GROUND, ...LEADERS];

const mean = (values: readonly number[]): number => total(values, Number) / values.length;
/** One fall or escape can swing a single fight. */
const median = (values: readonly number[]): number =>
  nth(
    values.toSorted((a, b) => a - b),
    (values.length + 1) >> 1,
  );
const dealtBy = ({ unitStats }: PlayerResult, chosen: (index: number) => boolean): number =>
  total(unitStats, ({ uid, dealt }) => (chosen(uid - 1) ? dealt : 0));
const gainOver = (base: number, changed: number): number => (changed + 1) / (base + 1) - 1;

/** Active, so that they take layers and traits read them, but with no effects of their own. */
const idleBonds = (ids: readonly string[], layers: number): BondState[] =>
  ids.map((bondId) => ({ bondId, count: 1, active: true, tier: 0, layers }));

const baselines = new Map<Scene, PlayerResult>();

function baselineOf(scene: Scene): PlayerResult {
  const result = baselines.get(scene) ?? fight(scene, REFERENCE);
  baselines.set(scene, result);
  return result;
}

function rateOperator(id: string): OperatorRating {
  const { bonds, normal } = lookup(content.operators, id);
  const forms = [false, true].map((golden) => ({ id, golden })) as [Fighter, Fighter];
  const trial = (scene: Scene, fighter: Fighter, terms?: Terms): { own: number; others: number } => {
    const result = fight(scene, [fighter, ...REFERENCE], terms);
    return { own: dealtBy(result, (index) => index === 0), others: dealtBy(result, (index) => index > 0) };
  };
  const trials = new Map([...GROUND, AIR, ...LEADERS].map((scene) => [scene, trial(scene, forms[0])]));
  const ownIn = (scene: Scene): number => trials.get(scene)?.own ?? 0;
  const gainWith = (scenes: readonly Scene[], fighter: Fighter, terms?: Terms): number =>
    median(scenes.map((scene) => gainOver(ownIn(scene), trial(scene, fighter, terms).own)));
  const supports = [...trials].map(([scene, { others }]) =>
    gainOver(
      dealtBy(baselineOf(scene), () => true),
      others,
    ),
  );
  // Control and anti-air help the others against some leaders. Only half counts, as one fight says little.
  const helpIn = (scene: Scene): number =>
    Math.max(0, (trials.get(scene)?.others ?? 0) - dealtBy(baselineOf(scene), () => true)) / 2;
  const earning = { bonds: idleBonds([...content.bonds.keys()], 0), gainsLayers: true };
  const earned = (fighter: Fighter): Record<string, number> =>
    normal.trait.some((effect) => effect.phase === 'battle' && effect.gainsLayers)
      ? fight({ ...nth(GROUND, 1), hp: 0.8 }, [fighter, ...REFERENCE.slice(1)], earning).layerGains
      : {};
  return {
    ground: mean(GROUND.map(ownIn)),
    air: ownIn(AIR),
    leaders: Object.fromEntries(LEADERS.map((scene) => [scene.leaderId, ownIn(scene) + helpIn(scene)])),
    elite: clamp(
      1 +
        gainWith(
          SAMPLE.filter((_, index) => index % 2 === 0),
          forms[1],
        ),
      1.25,
      3,
    ),
    support: Math.max(0, median(supports)),
    scaling: Math.max(
      0,
      gainWith(LEADERS.slice(-1), forms[0], { bonds: idleBonds(bonds, 100) }) / bonds.length,
    ),
    onGain: [yieldOnGain(forms[0]), yieldOnGain(forms[1])],
    perRound: [yieldPerRound(forms[0], earned(forms[0])), yieldPerRound(forms[1], earned(forms[1]))],
  };
}

const MANY_LAYERS = 150;

function rateBond(bondId: string): BondRating {
  const { tiers, counting } = lookup(content.bonds, bondId);
  const isMember = (id: string): boolean =>
    counting === 'elites' || lookup(content.operators, id).bonds.includes(bondId);
  const members = [...content.operators.values()]
    .filter((each) => isInShop(each) && isMember(each.id))
    .slice(counting === 'alone' ? -1 : -6)
    .map(({ id }) => id);
  const ids = [...new Set([...members, MEDIC.id, BLOCKER.id, SNIPER.id])];
  const dealt = (tier: number, layers: number, items = [PLAIN_ITEM]): { members: number; others: number }[] =>
    SAMPLE.map((scene) => {
      const team = ids.map((id) => ({ id, golden: counting === 'elites', items }));
      const result = fight(scene, team, {
        bonds: [{ bondId, count: members.length, active: true, tier, layers }],
      });
      const others = dealtBy(result, (index) => !isMember(ids[index] ?? ''));
      return { members: result.damageDealt - others, others };
    });
  const bases = new Map([0, MANY_LAYERS].map((layers) => [layers, dealt(0, layers)]));
  const gains = (tier: number, layers: number, items?: string[]): Record<'members' | 'others', number> => {
    const [base = [], changed] = [bases.get(layers), dealt(tier, layers, items)];
    const gainOf = (who: 'members' | 'others'): number =>
      Math.max(
        0,
        gainOver(
          total(base, (each) => each[who]),
          total(changed, (each) => each[who]),
        ),
      );
    return { members: gainOf('members'), others: gainOf('others') };
  };
  const rated = tiers.map((_, index) => ({ none: gains(index + 1, 0), many: gains(index + 1, MANY_LAYERS) }));
  const top = nth(rated, rated.length).many.members;
  const bare = top > 0.2 ? gains(tiers.length, MANY_LAYERS, []).members / top : 1;
  return {
    tiers: rated.map(({ none, many }) => {
      const line = (who: 'members' | 'others'): [number, number] => [
        none[who],
        Math.max(0, ((many[who] - none[who]) * 100) / MANY_LAYERS),
      ];
      return { members: line('members'), others: line('others') };
    }),
    bare: bare < 0.7 ? bare : 1,
  };
}

/** The gain in damage of the chosen members of the reference team. */
function gainOf(team: readonly Fighter[], chosen: (index: number) => boolean, terms?: Terms): number {
  return median(
    SAMPLE.map((scene) =>
      gainOver(dealtBy(baselineOf(scene), chosen), dealtBy(fight(scene, team, terms), chosen)),
    ),
  );
}

/** What protection is worth when the trial is too mild to show it, for each of the item's tiers. */
const GUARD_PER_TIER = 0.006;

function rateItem(id: string): ItemRating {
  const { consumable, art, suits, tier } = lookup(content.items, id);
  if (art) return { damage: 0, guard: 0 };
  const wornBy = (...wearers: Fighter[]): Fighter[] =>
    REFERENCE.map((each) => (wearers.includes(each) ? { ...each, items: [id] } : each));
  const fights = !consumable && suits !== 'spare';
  return {
    damage:
      fights && !suits
        ? Math.max(
            0,
            gainOf(wornBy(SNIPER, CASTER), (index) => index < 2),
          )
        : 0,
    guard: suits === 'blocker' ? GUARD_PER_TIER * (1 + tier) : 0,
    ...yieldOfItem(id),
  };
}

function rateStrategy(id: string): StrategyRating {
  const actsInBattle = lookup(content.strategies, id).effects.some(({ phase }) => phase === 'battle');
  // Half of a usual team is elite, and all of the reference team.
  const gain = actsInBattle
    ? Math.max(
        0,
        gainOf(REFERENCE, () => true, { strategyId: id }),
      ) / 2
    : 0;
  return { gain, ...yieldOfStrategy(id) };
}

const RATERS = { operators: rateOperator, bonds: rateBond, items: rateItem, strategies: rateStrategy };

export default ({ kind, id }: Subject): object => RATERS[kind](id);
