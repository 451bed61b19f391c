// The unite: players who held their own field face what their teammates let through.
import type { BattleResult, Leak, PlayerResult } from '../../battle/output/result-types.ts';
import { sum } from '../../battle/output/result.ts';
import type { BattleSpec, PlayerSpec, RouteSpec, RouteStep, SpawnSpec } from '../../battle/spec.ts';
import { clamp } from '../../battle/units/stats.ts';
import { lookup, type Content } from '../../content.ts';
import { GOAL, LOWER_GATE, UNITE_COL_SHIFT, type Side, type Tile } from '../../grid.ts';
import { battleSeed, countedLeaks, specFrame } from './battles.ts';
import { activeLayers } from '../board/bonds.ts';
import { shownBonds } from '../board/layers.ts';
import {
  livingContexts,
  type Game,
  type MatchBattle,
  type MatchState,
  type PlayerContext,
} from '../state.ts';
import type { UniteView } from '../views/view-types.ts';
import { carrierAction, isFlyer, templateOf } from './waves.ts';

/** Game seconds. One leaker's enemies come `window / count` apart, within the two gaps. */
const ENTRY = { start: 3, perLeaker: 0.5, window: 40, leastGap: 2, mostGap: 5 };

/** A living player, with their own battle of this round. */
interface Veteran {
  seat: PlayerContext;
  battle: BattleSpec;
  own: PlayerSpec;
  result: PlayerResult;
}

export const uniteOf = ({ battles }: MatchState): MatchBattle | undefined =>
  battles.find(({ spec }) => spec.kind === 'unite');

export function uniteView({ players, spawns }: BattleSpec): UniteView {
  return {
    helpers: players.map(({ playerId }) => playerId).reverse(),
    leakers: [...new Set(spawns.flatMap(({ sourcePlayerId }) => sourcePlayerId ?? []))],
  };
}

/** By leaker: the leaks that the helpers did not stop. */
export function billsOf(content: Content, { perPlayer, unspawned }: BattleResult): Map<string, number> {
  const through = Object.values(perPlayer).flatMap(({ leaked }) => leaked.filter(({ counted }) => counted));
  const bills = new Map<string, number>();
  for (const { sourcePlayerId: id, enemyKey } of [...through, ...unspawned]) {
    if (id) bills.set(id, (bills.get(id) ?? 0) + (lookup(content.enemies, enemyKey).lpCost ?? 1));
  }
  return bills;
}

/** Adds the unite to the round's battles. False unless the living include a leaker and a perfect player. */
export function openUnite(game: Game): boolean {
  const { match } = game;
  const veterans = livingContexts(game).flatMap(veteranOf);
  const leakers = veterans.filter(({ result }) => countedLeaks(result) > 0);
  const helpers = chooseHelpers(
    veterans.filter((veteran) => !leakers.includes(veteran)),
    game.match.ruleset.limits.uniteHelpers,
  );
  const [first] = helpers;
  if (!first || leakers.length === 0) return false;

  const players = helpers.toReversed().map((helper, index) => helperSpec(helper, index === 0 ? 'L' : 'R'));
  const spec: BattleSpec = {
    ...specFrame(match, { fieldId: 'u', kind: 'unite' }, match.battles.length + 1),
    seed: battleSeed(match, 'unite', players),
    players,
    spawns: reentries(game, leakers),
    routes: [false, true].map((flies) => uniteRoute(game, flies, helpers.length)),
    waveId: first.battle.waveId,
  };
  match.battles.push({ spec, result: null });
  return true;
}

function veteranOf(ctx: PlayerContext): Veteran[] {
  return ctx.match.battles.flatMap(({ spec, result: outcome }) => {
    const own = spec.players.find(({ playerId }) => playerId === ctx.player.playerId);
    const result = outcome?.perPlayer[ctx.player.playerId];
    return own && result ? { seat: ctx, battle: spec, own, result } : [];
  });
}

type Merit = (veteran: Veteran) => number;

const deployed: Merit = ({ own }) => own.units.length;
const hasActiveBond: Merit = ({ own }) => Number(own.bonds.some(({ active }) => active));
const layers: Merit = ({ seat }) => activeLayers(shownBonds(seat));
const standing: Merit = ({ own, result }) =>
  result.unitsEnd.filter(({ uid, alive }) => alive && !own.summons?.some((summon) => summon.uid === uid))
    .length;

function ranked(veterans: readonly Veteran[], merits: readonly Merit[]): Veteran[] {
  return veterans.toSorted(
    (a, b) =>
      merits.map((merit) => merit(b) - merit(a)).find((lead) => lead !== 0) ?? a.own.seat - b.own.seat,
  );
}

/** The one who meets the enemies first comes first. */
function chooseHelpers(perfect: readonly Veteran[], most: number): Veteran[] {
  const chosen = ranked(perfect, [deployed, hasActiveBond, standing]).slice(0, most);
  return ranked(chosen, [deployed, hasActiveBond, layers, standing]);
}

function helperSpec({ seat, own, result }: Veteran, side: Side): PlayerSpec {
  const reached = new Map(shownBonds(seat).map((bond) => [bond.bondId, bond.layers]));
  // A challenge is for the player's own battle alone.
  const { goals: _goals, ...helper } = own;
  return {
    ...helper,
    side,
    colOffset: side === 'R' ? UNITE_COL_SHIFT : 0,
    bonds: own.bonds.map((bond) => ({ ...bond, layers: reached.get(bond.bondId) ?? bond.layers })),
    units: own.units.map((unit) => {
      const end = result.unitsEnd.find(({ uid }) => uid === unit.uid);
      return end ? { ...unit, carry: { hpPct: end.hpPct, sp: end.sp, alive: end.alive } } : unit;
    }),
    ...(own.summons && {
      summons: own.summons.map((summon) => {
        const end = result.unitsEnd.find(({ uid }) => uid === summon.uid);
        return end ? { ...summon, carry: { sp: end.sp } } : summon;
      }),
    }),
  };
}

/** Leaker by leaker. Route 0 is the walkers' and route 1 the flyers'. */
function reentries({ content }: Game, leakers: readonly Veteran[]): SpawnSpec[] {
  const routeOf = ({ enemyKey }: Pick<Leak, 'enemyKey'>): number => Number(isFlyer(content, enemyKey));
  const queues = leakers.map(leaksOf);
  return queues.flatMap((queue, order) =>
    [0, 1].flatMap((routeIndex) => {
      const onRoute = (leaks: typeof queue): typeof queue =>
        leaks.filter((leak) => routeOf(leak) === routeIndex);
      const most = Math.max(...queues.map((other) => onRoute(other).length));
      const gap = clamp(ENTRY.window / most, ENTRY.leastGap, ENTRY.mostGap);
      const start = ENTRY.start + ENTRY.perLeaker * order;
      return onRoute(queue).map((leak, index) => ({
        ...leak,
        time: start + index * gap,
        routeIndex,
        count: 1,
        interval: 0,
      }));
    }),
  );
}

/** A leak does not say which bounty it was, so it takes the dearest of its enemy that can still be unpaid. */
function leaksOf({
  battle,
  own,
  result,
}: Veteran): Omit<SpawnSpec, 'time' | 'routeIndex' | 'count' | 'interval'>[] {
  const coinsOf = ({ bounty }: SpawnSpec): number => bounty?.coins ?? 0;
  const open = new Set(battle.spawns.filter(({ bounty }) => bounty).sort((a, b) => coinsOf(b) - coinsOf(a)));
  let unpaid = sum([...open], coinsOf) - result.coins;
  return result.leaked
    .filter(({ counted }) => counted)
    .map(({ enemyKey, mods, tag }) => {
      const origin = [...open].find(
        (spawn) => spawn.enemyKey === enemyKey && spawn.tag === tag && coinsOf(spawn) <= unpaid,
      );
      if (origin) {
        open.delete(origin);
        unpaid -= coinsOf(origin);
      }
      return {
        enemyKey,
        mods,
        ...(tag && { tag }),
        ...(origin && { bounty: origin.bounty }),
        sourcePlayerId: own.playerId,
      };
    });
}

/** The round's usual way over each helper's board. The right board's goal is the left one's lower gate. */
function uniteRoute(game: Game, flies: boolean, helpers: number): RouteSpec {
  const steps = carrierAction(templateOf(game, 1), flies)?.route.steps ?? [];
  if (helpers === 1) return { start: LOWER_GATE, steps, end: GOAL };
  const shifted = <T extends Tile>(tile: T): T => ({ ...tile, col: tile.col + UNITE_COL_SHIFT });
  const rightSteps = steps.map((step): RouteStep => ('col' in step ? shifted(step) : step));
  return {
    start: shifted(LOWER_GATE),
    steps: [...rightSteps, { do: 'move', ...LOWER_GATE }, ...steps],
    end: GOAL,
  };
}
