// Changes to the boards of a scenario. Each gives a new spec, and leaves the old one as it was.
import { walkRoute, type BattleSpec, type PlayerSpec } from '#sim/battle/index.ts';
import { formOf, lookup, type Content } from '#sim/content.ts';
import { stageOf } from '#sim/custom-stage.ts';
import * as grid from '#sim/grid.ts';
import { NO_MODULE } from '#sim/loadout.ts';
import {
  applyMove,
  bodyIdOf,
  canStandOn,
  dismissSummons,
  fielded,
  lifted,
  loadoutOfPiece,
  occupantOf,
  remove,
  type Deployed,
  type Ground,
  type Holdings,
  type IntentOf,
  type Piece,
} from '#sim/match/index.ts';
import { alteredStage } from '#sim/terrain.ts';
import { bondSettingsOf, withBonds, type BondSettings } from './bonds.ts';
import { boardOf, holdingsOf, MOST_OPERATORS, withBoard } from './pieces.ts';
import { mapPlayers, rulesetOf } from './scenario.ts';

/** One player's board in a spec. */
export interface Lineup {
  content: Content;
  spec: BattleSpec;
  player: PlayerSpec;
}

export type Outfit = Partial<Pick<Piece, 'golden' | 'kit' | 'items'>>;

export const groundOf = ({ content, spec, player }: Lineup): Ground => ({
  content,
  stageId: spec.stageId,
  terrain: player.terrain,
});

export const holdingsIn = (lineup: Lineup): Holdings =>
  holdingsOf(groundOf(lineup), boardOf(lineup.content, lineup.player));

export const withPlayer = ({ spec, player }: Lineup, changed: PlayerSpec): BattleSpec =>
  mapPlayers(spec, (each) => (each === player ? changed : each));

/** Summons that no longer fit are taken off, and the bonds are counted again. */
function rearranged(lineup: Lineup, board: readonly Deployed[]): PlayerSpec {
  const { content, spec, player } = lineup;
  const changed = withBoard(content, player, holdingsOf(groundOf(lineup), board).board);
  return withBonds(content, rulesetOf(content, spec), changed, bondSettingsOf(content, player));
}

/** For a move that `moveRefusal` allows. An operator that goes to the hand leaves the line-up. */
export function moved(lineup: Lineup, move: Omit<IntentOf<'g.move'>, 't'>): BattleSpec {
  const holdings = holdingsIn(lineup);
  applyMove(holdings, move, groundOf(lineup));
  return withPlayer(lineup, rearranged(lineup, holdings.board));
}

export function without(lineup: Lineup, piece: Piece): BattleSpec {
  const holdings = holdingsIn(lineup);
  remove(holdings, piece.uid);
  dismissSummons(holdings, piece);
  return withPlayer(lineup, rearranged(lineup, holdings.board));
}

/** A skill or module that the new form lacks gives way to its default. */
export function outfitted(lineup: Lineup, uid: number, outfit: Outfit): BattleSpec {
  const refit = (piece: Deployed): Deployed => {
    const { golden = piece.golden, items = piece.items } = outfit;
    const kit = { ...piece.kit, ...outfit.kit };
    const { skills, modules = [] } = formOf(lookup(lineup.content.operators, piece.id), golden);
    if (!skills[kit.skillIndex ?? 0]) delete kit.skillIndex;
    if (kit.moduleId !== NO_MODULE && !modules.some(({ id }) => id === kit.moduleId)) delete kit.moduleId;
    return { ...piece, golden, items, kit };
  };
  const board = holdingsIn(lineup).board.map((piece) => (piece.uid === uid ? refit(piece) : piece));
  return withPlayer(lineup, rearranged(lineup, board));
}

/** The lowest that no piece has. */
function nextUid({ units, summons = [] }: PlayerSpec): number {
  const taken = new Set([...units, ...summons].map(({ uid }) => uid));
  let uid = 1;
  while (taken.has(uid)) uid++;
  return uid;
}

/** Null if the line-up is full, or no free tile suits the operator. */
export function withOperator(lineup: Lineup, id: string): BattleSpec | null {
  const { content, player } = lineup;
  const { board } = holdingsIn(lineup);
  const { tier } = lookup(content.operators, id);
  const piece: Piece = { uid: nextUid(player), kind: 'chess', id, tier, golden: false };
  const placed = player.units.length < MOST_OPERATORS && placedWell(groundOf(lineup), board, piece);
  return placed ? withPlayer(lineup, rearranged(lineup, [...board, placed])) : null;
}

export function withBondSetting(
  lineup: Lineup,
  setting: keyof BondSettings,
  bondId: string,
  value: number,
): BattleSpec {
  const { content, spec, player } = lineup;
  const settings = bondSettingsOf(content, player);
  settings[setting][bondId] = value;
  return withPlayer(lineup, withBonds(content, rulesetOf(content, spec), player, settings));
}

/** Operators keep the tiles that still suit them, and the others find new ones if there are any. */
export function onStage(content: Content, before: BattleSpec, stageId: string): BattleSpec {
  if (stageId === before.stageId) return before;
  const spec = { ...before, stageId };
  // Changes to the terrain were chosen for the old stage, and could close this one's lanes.
  return mapPlayers(spec, ({ terrain: _, ...player }) => {
    const lineup = { content, spec, player };
    const ground = groundOf(lineup);
    const pieces = boardOf(content, player);
    const strays = fielded({ board: pieces }).filter((piece) => !canStandOn(ground, bodyIdOf(piece), piece));
    const board = pieces.filter(
      (piece) => !strays.some(({ uid }) => [piece.uid, piece.ownerUid].includes(uid)),
    );
    for (const stray of strays) {
      const placed = placedWell(ground, board, lifted(stray));
      if (placed) board.push(placed);
    }
    return rearranged(lineup, board);
  });
}

/** A first guess: a blocker stands in the lanes and the rest beside them, facing as much of them as it can. */
function placedWell(ground: Ground, board: Deployed[], piece: Piece): Deployed | null {
  const stage = alteredStage(stageOf(ground.content, ground.stageId), ground.terrain);
  const lanes = [grid.LOWER_GATE, grid.UPPER_GATE].flatMap((gate) =>
    tilesAlong(walkRoute(stage, grid.FIELD_RECTS.normal, gate, grid.GOAL)),
  );
  const traffic = (tile: grid.Tile): number => lanes.filter((other) => grid.sameTile(other, tile)).length;
  const { body, range } = loadoutOfPiece(ground.content, piece);
  const worth = (place: grid.Placement): number =>
    (body.branch.position === 'melee' ? 1 : -1) * lanes.length * traffic(place) +
    grid.rangeTiles(place, range).reduce((total, tile) => total + traffic(tile), 0);
  const [best] = grid
    .tilesOf(grid.BOARD)
    .filter((tile) => !occupantOf({ board }, tile) && canStandOn(ground, body.id, tile))
    .flatMap((tile) => (['RIGHT', 'UP', 'DOWN'] as const).map((dir) => ({ ...tile, dir })))
    .sort((a, b) => worth(b) - worth(a));
  return best ? { ...piece, ...best } : null;
}

function tilesAlong(waypoints: readonly grid.Tile[]): grid.Tile[] {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1] ?? to;
    const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
    return Array.from({ length }, (_, step) => ({
      row: Math.round(from.row + ((to.row - from.row) * step) / length),
      col: Math.round(from.col + ((to.col - from.col) * step) / length),
    }));
  });
}
