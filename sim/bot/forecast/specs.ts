// The coming leader battle, with the boards as they stand.
import { sum } from '../../battle/output/result.ts';
import type { BattleSpec, LinkedSpec, PlayerSpec } from '../../battle/spec.ts';
import { lookup, type Content } from '../../content.ts';
import { drawEntries } from '../../match/flow/setup.ts';
import { draw, hashOf, rollOf, type Roll } from '../../match/random.ts';
import { inPairs } from '../../match/rounds/battles.ts';
import { emptySpec, leaderSpec, playerSpec } from '../../match/rounds/specs.ts';
import type { WaveEntry, WaveTemplate } from '../../match/rounds/wave-defs.ts';
import { fillTemplate, type BountyUnit } from '../../match/rounds/waves.ts';
import type { BoardView } from '../../match/views/board-views.ts';
import { spawnPreviews } from '../../match/views/scouting.ts';
import type { EnemyPreview, MatchView, PrivateView, PublicPlayer } from '../../match/views/view-types.ts';
import { nth } from '../../nth.ts';
import { roundOf } from '../../ruleset/index.ts';
import { placedAnew } from './placing.ts';

export interface ForecastViews {
  match: MatchView;
  /** A spectator has none. */
  own: PrivateView | null;
  boards: readonly BoardView[];
}

export const RUNS = 3;

/** The Hidden Core's own round, once it has opened. */
const leaderRound = ({ round, lastRound }: MatchView): number => Math.max(round, lastRound);

/**
 * Each `run`, from 0, has seeds of its own that are always the same, and before the leader's prep its own layouts.
 * Null while a living player's board is unknown.
 */
export function forecastSpec(content: Content, views: ForecastViews, run: number): BattleSpec | null {
  const { match, own } = views;
  const { ruleset, modeId, stageId } = match;
  const round = leaderRound(match);
  const { kind, enemies } = roundOf(ruleset, round);
  const isLastPrep = match.round === round;
  const bossId = (kind === 'hidden' && match.hiddenBossId) || match.bossId;
  const team = match.players.filter(({ alive }) => alive);
  const pairs = inPairs(team);
  const templateFor = (pair: readonly PublicPlayer[]): WaveTemplate =>
    lookup(content.leaders, bossId)[pair.length > 1 ? 'pair' : 'solo'];

  // Only the leader's own prep shows who comes with it, and only on the viewer's field.
  const ownPair = pairs.find((pair) => pair.some(({ playerId }) => playerId === own?.playerId));
  const previews = own && ownPair && isLastPrep ? own.nextEnemies : [];
  let drawn = 0;
  const roll: Roll = () => rollOf(`forecast:${run}:${drawn++}`);
  const entry =
    ownPair && previews.length > 0
      ? previewedEntry(content, match, templateFor(ownPair), previews, roll)
      : likelyEntry(content, match, roll);

  const fields: LinkedSpec[] = [];
  for (const pair of pairs) {
    const bounties = pair === ownPair ? bountiesIn(previews) : [];
    const { spawns, routes } = fillTemplate(templateFor(pair), entry, enemies, content, bounties);
    const fieldId = `b${fields.length + 1}`;
    const field = { fieldId, kind, players: pair.map(({ playerId }) => playerId), live: false };
    const atLeader = { content, ruleset, match: { ...match, round, fields: [field] } };
    const nextEnemies = spawnPreviews(kind, { spawns, routes });
    const players: PlayerSpec[] = [];
    for (const player of pair) {
      const known = boardOf(views, player);
      if (!known) return null;
      const entrant = { ...player, hand: [], temp: [], ...known };
      const board = isLastPrep
        ? known.board
        : placedAnew({ ...atLeader, own: { ...entrant, nextEnemies } }, run / (RUNS - 1));
      const spec = playerSpec(content, { ...entrant, board }, players.length === 0 ? 'L' : 'R');
      players.push({ ...spec, ...(known.held && { held: known.held }) });
    }
    fields.push({ fieldId, seed: hashOf(`forecast:${run}:${fieldId}`), players, spawns, routes });
  }
  const [first, linked] = fields;
  if (!first) return null;
  return {
    ...emptySpec({ fieldId: first.fieldId, kind, modeId, round, stageId, night: ruleset.house.night }),
    ...first,
    ...leaderSpec(ruleset, bossId, team.length, match.teamLp ?? sum(team, ({ lp }) => lp)),
    ...(linked && { linked }),
  };
}

function boardOf({ own, boards }: ForecastViews, { playerId, seat }: PublicPlayer): BoardView | undefined {
  if (own?.playerId === playerId) return own;
  const sent = boards.find((each) => each.seat === seat);
  // A partner's board is on screen in the leader's prep, and follows every move.
  return sent && own?.bossMate?.playerId === playerId ? { ...sent, board: own.bossMate.board } : sent;
}

const bountiesIn = (previews: readonly EnemyPreview[]): BountyUnit[] =>
  previews.flatMap(({ tag, enemyKey, count }) =>
    tag === 'bounty' ? Array.from({ length: count }, () => ({ enemyKey })) : [],
  );

function possibleEntries(content: Content, { ruleset, factions }: MatchView): WaveEntry[] {
  return [...content.waveEntries.values()].filter(
    ({ hard, faction }) =>
      (!hard || ruleset.setup.hardWaves) && (faction === 'SPECIAL' || factions.includes(faction)),
  );
}

/** The real one is secret, so this is drawn as it was. */
function likelyEntry(content: Content, match: MatchView, roll: Roll): WaveEntry {
  const ids = drawEntries(roll, match.ruleset.setup, match.factions, possibleEntries(content, match));
  return lookup(content.waveEntries, nth(ids, leaderRound(match)));
}

/** The nearest, since couriers may have taken the place of some of its enemies. */
function previewedEntry(
  content: Content,
  match: MatchView,
  template: WaveTemplate,
  previews: readonly EnemyPreview[],
  roll: Roll,
): WaveEntry {
  const shown = new Set(previews.filter(({ tag }) => tag !== 'bounty').map(({ enemyKey }) => enemyKey));
  const { enemies } = roundOf(match.ruleset, match.round);
  const candidates = possibleEntries(content, match).map((entry) => {
    const sent = new Set(
      fillTemplate(template, entry, enemies, content).spawns.map(({ enemyKey }) => enemyKey),
    );
    const misses = [...sent, ...shown].filter((key) => sent.has(key) !== shown.has(key)).length;
    return { entry, misses };
  });
  const fewest = Math.min(...candidates.map(({ misses }) => misses));
  const nearest = draw(roll, candidates, ({ entry, misses }) => (misses === fewest ? entry.weight : 0));
  return nearest?.entry ?? likelyEntry(content, match, roll);
}
