// One trial: the bot lays out a given team, which then fights enemies too tough to run out.
import { botMatch } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { runBattle, type BondState, type PlayerResult } from '#sim/battle/index.ts';
import { nextMove, rankLayouts } from '#sim/bot/layout.ts';
import { botViewOf, sendIntents } from '#sim/bot/turns.ts';
import { lookup } from '#sim/content.ts';
import { fieldPlans, type MatchState, type Piece } from '#sim/match/index.ts';
import { specOf } from '#sim/match/rounds/battles.ts';
import type { PlayerState } from '#sim/match/state.ts';
import { nth } from '#sim/nth.ts';
import { leaderRoundOf } from '#sim/ruleset/index.ts';

export interface Fighter {
  id: string;
  golden: boolean;
  items?: string[];
}

/** Against a wave with `hp` times its usual HP, or against a leader. */
export type Scene = { stageId: string } & ({ entryId: string; hp: number } | { leaderId: string });

export interface Terms {
  bonds?: BondState[];
  strategyId?: string;
  gainsLayers?: boolean;
}

export const WAVE_ROUND = 9;
const POOL = 10_000_000;
const SECONDS = { wave: 80, leader: 100 };
/** A trial has no bonds to raise ATK, so armour is lowered to keep its weight. */
const ENEMIES = { atk: 1, def: 0.7, res: 1, speed: 1 };

export const piecesOf = (team: readonly Fighter[]): Piece[] =>
  team.map(({ id, golden, items = [] }, index) => ({
    ...{ uid: index + 1, kind: 'chess', id, golden, tier: lookup(content.operators, id).tier },
    items: items.map((item, slot) => ({ uid: 100 + 2 * index + slot, id: item, golden: false })),
  }));

export function inPrep(round: number): { match: MatchState; player: PlayerState } {
  const match = botMatch({ mode: 'solo', difficulty: 'NORMAL', seats: 1, seed: 1 });
  Object.assign(match, { phase: 'PREP', round, lastUid: 200 });
  Object.assign(match.setup, { disabledBonds: [], bannedOperators: [] });
  const player = Object.assign(nth(match.players, 1), { ready: false, lp: 999 });
  return { match, player };
}

export function fight(scene: Scene, team: readonly Fighter[], terms: Terms = {}): PlayerResult {
  const { match, player } = inPrep(WAVE_ROUND);
  const isWave = 'entryId' in scene;
  match.setup.stageId = scene.stageId;
  if (isWave) match.setup.entryIds[WAVE_ROUND - 1] = scene.entryId;
  else [match.round, match.setup.leaderId] = [leaderRoundOf(match.ruleset), scene.leaderId];
  const pieces = piecesOf(team);
  player.hand.splice(0, pieces.length, ...pieces);
  player.deployCap = pieces.length;
  const [layout = []] = rankLayouts(botViewOf(match, content, player.playerId), pieces);
  sendIntents(match, content, player.playerId, (botView) => nextMove(botView, layout));

  const spec = specOf({ match, content }, nth(fieldPlans(match), 1));
  const { bonds = [], strategyId = null, gainsLayers = false } = terms;
  const { perPlayer } = runBattle(
    {
      ...spec,
      ...(spec.boss && { boss: { ...spec.boss, poolHp: POOL, poolMax: POOL } }),
      timeLimit: SECONDS[isWave ? 'wave' : 'leader'],
      flags: { ...spec.flags, layerGainsEnabled: gainsLayers },
      players: spec.players.map((each) => ({ ...each, bonds, bandId: strategyId })),
      spawns: spec.spawns.map((spawn) => ({ ...spawn, mods: { ...ENEMIES, hp: isWave ? scene.hp : 1 } })),
    },
    content,
  );
  return nth(Object.values(perPlayer), 1);
}
