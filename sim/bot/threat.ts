// What the previewed wave is made of, and where it will go.
import { isUnderBox } from '../battle/combat/hit-box.ts';
import { walkRoute } from '../battle/index.ts';
import type { RouteSpec } from '../battle/spec.ts';
import { lookup, type EnemyDef } from '../content.ts';
import { stageOf } from '../custom-stage.ts';
import {
  BOARD,
  FIELD_RECTS,
  fieldToBoard,
  inRect,
  sameTile,
  tilesOf,
  UPPER_GATE,
  type FieldKind,
  type Side,
  type Tile,
} from '../grid.ts';
import type { EnemyPreview } from '../match/views/view-types.ts';
import type { WaveAction } from '../match/rounds/wave-defs.ts';
import { carrierAction } from '../match/rounds/waves.ts';
import { nth } from '../nth.ts';
import { remembered } from '../remembered.ts';
import type { StageDef } from '../stage.ts';
import { alteredStage } from '../terrain.ts';
import { fullRoundNow, leaderIdOf, total, type BotView, type LayoutView } from './bot-view.ts';

/** Averages over a wave, weighted by HP. */
export interface Threat {
  def: number;
  res: number;
  /** The share that flies. */
  air: number;
}

/** The way that a share of the wave takes over the board. */
export interface Lane {
  tiles: Tile[];
  flies: boolean;
  /** A huge enemy goes nowhere, and can be hit on any one of its tiles. */
  huge: boolean;
  share: number;
}

/** A leader has no HP of its own, and matters more than all its escorts. */
const LEADER_WEIGHT = 150_000;
const SAMPLES_PER_TILE = 2;

/** What to buy for: the next wave, and the harder ones that will follow it. */
export function usualThreat(botView: BotView): Threat {
  const { round, lastRound, factions } = botView.match;
  const next = nextThreat(botView);
  if (round >= lastRound) return next;
  return {
    def: 60 + 35 * fullRoundNow(botView),
    res: 20,
    air: Math.max(0.8 * next.air, factions.includes('FLY') ? 0.2 : 0),
  };
}

export function nextThreat(botView: BotView): Threat {
  const groups = groupsOf(botView);
  return {
    def: total(groups, ({ enemy, share }) => enemy.stats.def * share),
    res: total(groups, ({ enemy, share }) => enemy.stats.res * share),
    air: total(groups, ({ enemy, share }) => (enemy.motion === 'walk' ? 0 : share)),
  };
}

export function nextLanes(botView: LayoutView): Lane[] {
  const { match, own, content } = botView;
  const field = match.fields.find(({ players }) => players.includes(own.playerId));
  if (!field) return [];
  const side: Side = field.players[0] === own.playerId ? 'L' : 'R';
  const template =
    field.kind === 'normal'
      ? nth(content.waveTemplates, fullRoundNow(botView))
      : lookup(content.leaders, leaderIdOf(botView))[field.players.length > 1 ? 'pair' : 'solo'];

  const shares = new Map<RouteSpec, Omit<Lane, 'tiles'>>();
  for (const { preview, enemy, share } of groupsOf(botView)) {
    const flies = enemy.motion === 'fly';
    const actions = template.actions.filter((action) =>
      preview.tag === 'bounty' ? action === carrierAction(template, flies) : spawns(action, preview, flies),
    );
    const routes = new Set(actions.map(({ route }) => route));
    for (const route of routes)
      shares.set(route, {
        flies,
        huge: enemy.huge ?? false,
        share: (shares.get(route)?.share ?? 0) + share / routes.size,
      });
  }
  return [...shares].map(([route, lane]) => ({
    ...lane,
    tiles: onBoard(
      lane.huge ? coveredFrom(route.start) : trace(botView, route, field.kind, lane.flies),
      field.kind,
      side,
    ),
  }));
}

function groupsOf({ own, content }: LayoutView): { preview: EnemyPreview; enemy: EnemyDef; share: number }[] {
  const groups = own.nextEnemies.map((preview) => {
    const enemy = lookup(content.enemies, preview.enemyKey);
    return {
      preview,
      enemy,
      weight: preview.tag === 'boss' ? LEADER_WEIGHT : preview.count * enemy.stats.hp,
    };
  });
  const all = total(groups, ({ weight }) => weight);
  return groups.map(({ preview, enemy, weight }) => ({ preview, enemy, share: weight / all }));
}

/** Whether this action of the template may be the one behind a previewed group. */
function spawns(action: WaveAction, { enemyKey, gate, tag }: EnemyPreview, flies: boolean): boolean {
  if ('enemy' in action) return action.enemy === enemyKey;
  return (
    !tag &&
    action.slot.endsWith('F') === flies &&
    sameTile(action.route.start, UPPER_GATE) === (gate === 'upper')
  );
}

/** Finding a way costs far more than the rest of a lane, and a stage has few. */
const tracesOn = remembered<StageDef, (route: RouteSpec) => Map<string, readonly Tile[]>>(() =>
  remembered(() => new Map()),
);

function trace(
  { match, own, content }: LayoutView,
  route: RouteSpec,
  kind: FieldKind,
  flies: boolean,
): readonly Tile[] {
  const stage = alteredStage(stageOf(content, match.stageId), own.terrain);
  const traces = tracesOn(stage)(route);
  const key = `${kind} ${flies}`;
  const tiles = traces.get(key) ?? tilesAlong(stage, route, kind, flies);
  traces.set(key, tiles);
  return tiles;
}

function tilesAlong(stage: StageDef, route: RouteSpec, kind: FieldKind, flies: boolean): Tile[] {
  const tiles: Tile[] = [route.start];
  let at = route.start;
  const travelTo = (destination: Tile): void => {
    for (const waypoint of flies ? [destination] : walkRoute(stage, FIELD_RECTS[kind], at, destination)) {
      tiles.push(...straightLine(at, waypoint));
      at = waypoint;
    }
  };
  for (const step of route.steps) {
    if (step.do === 'move') travelTo(step);
    else if (step.do === 'appear') at = step;
  }
  if (route.end) travelTo(route.end);
  return tiles.filter((tile, index) => index === 0 || !sameTile(tile, nth(tiles, index)));
}

const coveredFrom = ({ row, col }: Tile): Tile[] =>
  tilesOf(FIELD_RECTS.boss).filter((tile) => isUnderBox({ x: col, y: row }, tile));

function straightLine(from: Tile, to: Tile): Tile[] {
  const samples = SAMPLES_PER_TILE * Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: samples }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / samples),
    col: Math.round(from.col + ((to.col - from.col) * (index + 1)) / samples),
  }));
}

function onBoard(tiles: readonly Tile[], kind: FieldKind, side: Side): Tile[] {
  return tiles
    .map(({ row, col }) => fieldToBoard({ row, col, dir: 'RIGHT' }, kind, side))
    .filter(({ row, col }) => inRect(BOARD, row, col));
}
