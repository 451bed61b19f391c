// What the next battle will hold: a board on its field, the enemies to come and the operators' stats.
import { unitStats } from '../../battle/index.ts';
import { fieldsOf, type LinkedSpec } from '../../battle/spec.ts';
import { lookup, type Content } from '../../content.ts';
import {
  boardToField,
  FIELD_RECTS,
  fieldToBoard,
  isLeaderField,
  UPPER_GATE,
  type FieldKind,
  type Placement,
} from '../../grid.ts';
import { nth } from '../../nth.ts';
import { battleOn, planOf, playersOn, sideOn, specFrame, waveOn, type FieldPlan } from '../rounds/battles.ts';
import { openingOf } from '../rounds/specs.ts';
import { effectViews } from './effect-views.ts';
import { copyHoldings, isOperator, wornBy } from '../board/holdings.ts';
import { bodyIdOf, choiceOf, loadoutOfPiece } from '../board/kits.ts';
import {
  isAlive,
  isPreparing,
  playerOf,
  playerContext,
  type MatchState,
  type Piece,
  type PlayerContext,
} from '../state.ts';
import type { BossMate, EnemyPreview, FieldView, PrepUnit, ScoutView, UnitStatsView } from './view-types.ts';

/** The tile of each bench's first slot. */
const BENCHES = { hand: { row: 7, col: 0 }, temp: { row: 8, col: 4 } };

/** For anyone's eyes. Null for an eliminated player, and once the battles have begun. */
export function scoutView(match: MatchState, content: Content, playerId: string): ScoutView | null {
  const player = playerOf(match, playerId);
  const plan = planOf(match, player);
  if (!plan || !isPreparing(match)) return null;
  const ctx = playerContext({ match, content }, player);
  const { board, hand, temp } = copyHoldings(player);
  const benched = (['hand', 'temp'] as const).flatMap((area) =>
    player[area].flatMap((piece, slot) => {
      const { row, col } = BENCHES[area];
      return piece ? { ...piece, row, col: col + slot, dir: 'RIGHT' as const } : [];
    }),
  );
  return {
    fieldId: plan.fieldId,
    kind: plan.kind,
    rect: FIELD_RECTS[plan.kind],
    stageId: match.setup.stageId,
    prep: true,
    playerId,
    side: sideOn(plan, playerId),
    terrain: [...player.terrain],
    units: [...board, ...benched].map((piece) => prepUnit(ctx, plan, piece)),
    pieces: { board, hand, temp },
    effects: effectViews(ctx),
    nextEnemies: enemyPreviews(ctx),
    ...bossMateView(ctx),
  };
}

/** Why a player whose battle on `own` has begun cannot look at another player. */
export function watchBar(
  own: Pick<FieldView, 'kind' | 'players' | 'live'>,
  playerId: string,
): 'ownBattle' | 'otherPair' | null {
  if (own.players.includes(playerId)) return null;
  if (isLeaderField(own.kind)) return 'otherPair';
  return own.kind === 'normal' && own.live ? 'ownBattle' : null;
}

export function bossMateView(ctx: PlayerContext): { bossMate?: BossMate } {
  const { match, player } = ctx;
  const plan = planOf(match, player);
  const playerId = plan?.playerIds.find((id) => id !== player.playerId);
  if (!plan || !playerId || !isPreparing(match)) return {};
  const mate = playerContext(ctx, playerOf(match, playerId));
  const { board } = copyHoldings(mate.player);
  const units = board.map((piece) => prepUnit(mate, plan, piece));
  return {
    bossMate: { playerId, side: sideOn(plan, playerId), terrain: [...mate.player.terrain], units, board },
  };
}

export function unitStatsView(
  match: MatchState,
  content: Content,
  playerId: string,
): UnitStatsView | 'WRONG_PHASE' | 'ELIMINATED' {
  const player = playerOf(match, playerId);
  if (!isAlive(player)) return 'ELIMINATED';
  const plan = planOf(match, player);
  if (!plan || !isPreparing(match)) return 'WRONG_PHASE';
  const battle = openingOf(content, specFrame(match, plan, 1), playersOn({ match, content }, plan));
  const units = unitStats(battle, plan.fieldId).filter(({ uid }) =>
    player.board.some((piece) => piece.uid === uid),
  );
  return { round: match.round, units };
}

export function spawnPreviews(
  kind: FieldKind,
  { spawns, routes }: Pick<LinkedSpec, 'spawns' | 'routes'>,
): EnemyPreview[] {
  return spawns.map(({ enemyKey, count, tag = null, routeIndex }) => {
    const { start } = nth(routes, routeIndex + 1);
    const upper =
      fieldToBoard({ row: start.row, col: start.col, dir: 'RIGHT' }, kind, 'L').row === UPPER_GATE.row;
    const preview: EnemyPreview = { enemyKey, count, tag, gate: upper ? 'upper' : 'lower' };
    return tag === 'boss' ? { ...preview, start: [start.row, start.col] } : preview;
  });
}

export function enemyPreviews(ctx: PlayerContext): EnemyPreview[] {
  const plan = planOf(ctx.match, ctx.player);
  if (!plan) return [];
  // Once a battle has begun its spec counts, since its bounties may have expired.
  const fought = battleOn(ctx.match, plan.fieldId)?.spec;
  const wave =
    (fought && fieldsOf(fought).find(({ fieldId }) => fieldId === plan.fieldId)) ?? waveOn(ctx, plan);

  const previews: EnemyPreview[] = [];
  for (const preview of spawnPreviews(plan.kind, wave)) {
    const same = previews.find(
      ({ enemyKey, gate, tag }) =>
        enemyKey === preview.enemyKey && gate === preview.gate && tag === preview.tag,
    );
    if (same && preview.tag !== 'boss') same.count += preview.count;
    else previews.push(preview);
  }
  return previews;
}

function prepUnit({ content, player }: PlayerContext, plan: FieldPlan, piece: Piece & Placement): PrepUnit {
  const { uid, kind, id, tier, golden } = piece;
  const { row, col, dir } = boardToField(piece, plan.kind, sideOn(plan, player.playerId));
  const items = wornBy(piece).map((item) => item.id);
  return {
    ...{ id: uid, uid, kind, side: 'ally', ownerId: player.playerId, defId: bodyIdOf(piece), tier, golden },
    ...{ x: col, y: row, facing: dir === 'LEFT' ? -1 : 1, dir },
    maxHp: kind === 'token' ? lookup(content.summons, id).stats.hp : 0,
    ...(isOperator(piece) && operatorInfo(content, piece)),
    ...(items.length > 0 && { items }),
  };
}

function operatorInfo(
  content: Content,
  operator: Piece,
): Pick<PrepUnit, 'maxHp' | 'skillIndex' | 'moduleId'> {
  const { skillIndex, moduleId } = choiceOf(content, operator);
  return { maxHp: loadoutOfPiece(content, operator).stats.hp, skillIndex, ...(moduleId && { moduleId }) };
}
