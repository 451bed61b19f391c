// Rewards and stakes are of a size, so that a challenge pays only a player who expects to meet it.
import type { OperatorDef } from '#sim/content.ts';
import type { ChallengeDef } from '#sim/match/rounds/challenges.ts';
import * as goals from './goals.ts';
import { bane, boon, funds, layers, loseLp } from './payoffs.ts';
import {
  byRound,
  drawOperator,
  followersOf,
  lastArrival,
  mostlyWalks,
  shareOfWave,
  toughestEnemy,
} from './terms.ts';

const FIGHTERS = ['guard', 'sniper', 'caster'];
const isFighter = ({ branch }: OperatorDef): boolean => FIGHTERS.includes(branch.profession);

export const challenges: ChallengeDef[] = [
  {
    id: 'all-standing',
    goal: goals.noKnockOut,
    rounds: [5, 13],
    terms: () => ({ amount: 0 }),
    reward: funds(2),
    stake: funds(-2),
  },
  {
    id: 'barely-scratched',
    goal: goals.noneBelowHp(50),
    rounds: [3, 10],
    terms: () => ({ amount: 0 }),
    reward: boon({ kind: 'leakyBattles', left: 2 }, { defPct: 20 }),
    stake: loseLp(1),
  },
  {
    id: 'precious-cargo',
    goal: goals.namedUnhurt,
    rounds: [3, 13],
    terms(occasion) {
      const operatorId = drawOperator(occasion, isFighter);
      return operatorId ? { amount: 0, operatorId } : null;
    },
    reward: funds(2),
    stake: funds(-2),
  },
  {
    id: 'skeleton-crew',
    goal: goals.fewOperators,
    rounds: [4, 11],
    terms: (occasion) => (occasion.operators.length >= 5 ? { amount: byRound(occasion, 5, 5, 6) } : null),
    reward: funds(4),
    stake: loseLp(1),
  },
  {
    id: 'close-ranks',
    goal: goals.fewRows,
    rounds: [3, 13],
    terms: ({ operators }) => (operators.length >= 3 ? { amount: 2 } : null),
    reward: layers(8),
    stake: funds(-2),
  },
  {
    id: 'shore-leave',
    goal: goals.withoutOperator,
    rounds: [4, 13],
    terms(occasion) {
      const operatorId = drawOperator(occasion, isFighter);
      return operatorId ? { amount: 0, operatorId } : null;
    },
    reward: funds(3),
    stake: loseLp(1),
  },
  {
    id: 'first-to-fall',
    goal: goals.markedFirst,
    rounds: [3, 7],
    terms(occasion) {
      const enemyKey = toughestEnemy(occasion);
      return enemyKey && followersOf(occasion, enemyKey, 10) > 0 ? { amount: 0, enemyKey } : null;
    },
    reward: funds(3),
    stake: funds(-2),
  },
  {
    id: 'short-shrift',
    goal: goals.markedFallFast,
    rounds: [3, 13],
    terms(occasion) {
      const enemyKey = toughestEnemy(occasion);
      return enemyKey ? { amount: byRound(occasion, 20, 30, 40), enemyKey } : null;
    },
    reward: boon({ kind: 'battles', left: 3 }, { atkPct: 12 }),
    stake: bane({ kind: 'battles', left: 2 }, { atkPct: -10 }),
  },
  {
    id: 'before-the-tide',
    goal: goals.clearInTime,
    rounds: [2, 13],
    terms: (occasion) => ({
      amount: lastArrival(occasion) + (occasion.round < 3 ? 8 : byRound(occasion, 20, 28, 28)),
    }),
    reward: funds(3),
    stake: funds(-2),
  },
  {
    id: 'thin-the-shoal',
    goal: goals.fewAtOnce,
    rounds: [2, 13],
    terms: (occasion) => ({ amount: shareOfWave(occasion, byRound(occasion, 40, 40, 35)) }),
    reward: boon({ kind: 'perfectBattles', left: 3 }, { aspd: 12 }),
    stake: bane({ kind: 'perfectBattles', left: 1 }, { aspd: -12 }),
  },
  {
    id: 'wide-berth',
    goal: goals.noneNearGoal(4),
    rounds: [3, 13],
    terms: () => ({ amount: 0 }),
    reward: funds(3),
    stake: loseLp(1),
  },
  {
    id: 'arms-length',
    goal: goals.fewBlocked,
    rounds: [3, 13],
    terms: (occasion) => (mostlyWalks(occasion) ? { amount: shareOfWave(occasion, 70) } : null),
    reward: layers(8),
    stake: funds(-2),
  },
  {
    id: 'logjam',
    goal: goals.blockAtOnce,
    rounds: [3, 9],
    terms: (occasion) => (mostlyWalks(occasion) ? { amount: 3 } : null),
    reward: boon({ kind: 'round', round: 13 }, { hpPct: 15 }),
    stake: funds(-2),
  },
  {
    id: 'star-turn',
    goal: goals.namedKills,
    rounds: [2, 13],
    terms(occasion) {
      const operatorId = drawOperator(occasion, isFighter);
      return operatorId ? { amount: shareOfWave(occasion, byRound(occasion, 20, 13, 15)), operatorId } : null;
    },
    reward: layers(8),
    stake: loseLp(1),
  },
  {
    id: 'fair-shares',
    goal: goals.manyKillers,
    rounds: [3, 13],
    terms: (occasion) => ({ amount: byRound(occasion, 3, 5, 6) }),
    reward: funds(3),
    stake: funds(-2),
  },
  {
    id: 'cold-steel',
    goal: goals.killsBy('melee'),
    rounds: [2, 13],
    terms: (occasion) => (mostlyWalks(occasion) ? { amount: shareOfWave(occasion, 50) } : null),
    reward: funds(2),
    stake: funds(-2),
  },
  {
    id: 'long-guns',
    goal: goals.killsBy('ranged'),
    rounds: [2, 13],
    terms: (occasion) => (mostlyWalks(occasion) ? { amount: shareOfWave(occasion, 60) } : null),
    reward: layers(6),
    stake: funds(-2),
  },
  {
    id: 'one-fell-swoop',
    goal: goals.killsWithin(3),
    rounds: [4, 13],
    terms: (occasion) => ({ amount: byRound(occasion, 3, 4, 4) }),
    reward: funds(3),
    stake: bane({ kind: 'battles', left: 2 }, { defPct: -20 }),
  },
  {
    id: 'full-chorus',
    goal: goals.skillsCast,
    rounds: [3, 13],
    terms: (occasion) => ({ amount: byRound(occasion, 5, 7, 7) }),
    reward: boon({ kind: 'battles', left: 3 }, { aspd: 12 }),
    stake: funds(-2),
  },
];
