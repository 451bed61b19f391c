// Boards that deal out the whole cast in turn, so that few battles meet all of it.
import { walkRoute } from '#sim/battle/index.ts';
import type { Random } from '#sim/battle/tick/random.ts';
import type { PlayerSpec, SummonSpec, UnitSpec } from '#sim/battle/spec.ts';
import { climbs, formOf, lookup, type Content, type OperatorDef } from '#sim/content.ts';
import type { LastingRef } from '#sim/effects/lasting.ts';
import { BOARD, DIRS, FIELD_RECTS, GOAL, LOWER_GATE, UNITE_COL_SHIFT, UPPER_GATE } from '#sim/grid.ts';
import { rangeTiles, sameTile, tilesOf, type Placement, type Side, type Tile } from '#sim/grid.ts';
import { allowsSummon, loadoutOf } from '#sim/loadout.ts';
import { countBonds } from '#sim/match/board/bonds.ts';
import { footingAt, type StageDef } from '#sim/stage.ts';
import { alteredStage, TERRAIN_CHANGES } from '#sim/terrain.ts';
import { fitsStage } from '#sim/stage-routes.ts';

const OPERATORS = 9;
const MOST_MEMBERS = 6;
const MOST_LAYERS = 120;
/** One board in this many has changed its terrain. */
const ALTERED_ONE_IN = 3;

/** The content, and how often each list or operator has been dealt from. */
export interface Deck {
  content: Content;
  dealt: Map<string, number>;
}

function turnOf({ dealt }: Deck, pile: string): number {
  const turn = dealt.get(pile) ?? 0;
  dealt.set(pile, turn + 1);
  return turn;
}

/** The next of a list, which starts again after its last. */
export function deal<T>(deck: Deck, pile: string, options: Iterable<T>): T {
  const list = [...options];
  return list[turnOf(deck, pile) % list.length] as T;
}

export function dealBoard(
  deck: Deck,
  random: Random,
  original: StageDef,
  seat: number,
  side: Side,
): PlayerSpec {
  const { content } = deck;
  const alters = turnOf(deck, 'boards') % ALTERED_ONE_IN === 0;
  const changes = TERRAIN_CHANGES.filter((change) => alters && fitsStage(original, [], change));
  const terrain = changes.length > 0 ? [deal(deck, 'terrain', changes)] : [];
  const stage = alteredStage(original, terrain);
  const road = roadOf(stage);
  const free = tilesOf(BOARD).filter((tile) => footingAt(stage, tile) !== 'closed');

  const units = dealOperators(deck).map((operator, index): UnitSpec => {
    const place = takeBestPlace(free, stage, road, operator, random);
    return { uid: seat * 100 + index + 1, ...place, ...dealLoadout(deck, operator) };
  });
  return {
    playerId: `p${seat + 1}`,
    seat,
    side,
    colOffset: side === 'R' ? UNITE_COL_SHIFT : 0,
    bonds: bondsOf(content, units, random),
    bandId: deal(deck, 'strategies', content.strategies.keys()),
    units,
    summons: placeSummons(content, free, stage, units, random),
    playerEffects: [deal(deck, 'lasting', lastingEffects(content))],
    terrain,
  };
}

/** Members of the next bond, and then whoever has been dealt least. */
function dealOperators(deck: Deck): OperatorDef[] {
  const { content, dealt } = deck;
  const bondId = deal(deck, 'bonds', content.bonds.keys());
  const uses = ({ id }: OperatorDef): number => dealt.get(`operator:${id}`) ?? 0;
  const cast = [...content.operators.values()].sort((a, b) => uses(a) - uses(b));
  const members = cast.filter(({ bonds }) => bonds.includes(bondId)).slice(0, MOST_MEMBERS);
  return [...new Set([...members, ...cast])].slice(0, OPERATORS);
}

function dealLoadout(deck: Deck, operator: OperatorDef): Omit<UnitSpec, 'uid' | keyof Placement> {
  const turn = turnOf(deck, `operator:${operator.id}`);
  const golden = turn % 2 === 1;
  const { skills, modules = [] } = formOf(operator, golden);
  const wearable = [...deck.content.items.values()].filter(({ art, consumable }) => !art && !consumable);
  const items = Array.from({ length: turnOf(deck, 'slots') % 3 }, () => {
    const { id, merged } = deal(deck, 'items', wearable);
    return { id, golden: merged !== null && turnOf(deck, `item:${id}`) % 2 === 1 };
  });
  return {
    id: operator.id,
    golden,
    skillIndex: turn % Math.max(1, skills.length),
    items,
    ...(modules.length > 0 && { moduleId: deal(deck, `modules:${operator.id}`, modules).id }),
    potential: 6 - (turn % 6),
    cultivation: turn % 4,
  };
}

function lastingEffects({ tactics, strategies }: Content): LastingRef[] {
  const records = [
    ...[...tactics.values()].map(({ id, effects }) => ({ source: { kind: 'tactic', id } as const, effects })),
    ...[...strategies.values()].map(({ id, effects }) => ({
      source: { kind: 'strategy', id } as const,
      effects,
    })),
  ];
  return records.flatMap(({ source, effects }) =>
    effects.flatMap((effect) =>
      effect.phase === 'prep' && effect.lasting?.effect.phase === 'battle'
        ? { source, key: effect.lasting.key }
        : [],
    ),
  );
}

/** The tiles along both lanes; one that both use is listed twice. */
function roadOf(stage: StageDef): Tile[] {
  return [LOWER_GATE, UPPER_GATE].flatMap((gate) => {
    const waypoints = walkRoute(stage, FIELD_RECTS.normal, gate, GOAL);
    return waypoints.flatMap((to, index) => {
      const from = waypoints[index - 1] ?? to;
      const steps = Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
      const along = (start: number, end: number, step: number): number =>
        Math.round(start + ((end - start) * (step + 1)) / steps);
      return Array.from({ length: steps }, (_, step) => ({
        row: along(from.row, to.row, step),
        col: along(from.col, to.col, step),
      }));
    });
  });
}

/** Melee operators stand on the road and ranged ones beside it, and each faces as much of it as it can. */
function takeBestPlace(
  free: Tile[],
  stage: StageDef,
  road: Tile[],
  operator: OperatorDef,
  random: Random,
): Placement {
  const { position, range } = operator.branch;
  const isRoad = (tile: Tile): boolean => road.some((other) => sameTile(other, tile));
  const worth = (place: Placement): number =>
    (isRoad(place) === (position === 'melee') ? road.length : 0) +
    rangeTiles(place, range).filter(isRoad).length +
    2 * random.draw();
  const [best] = free
    .filter((tile) => position === 'ranged' || climbs(operator) || footingAt(stage, tile) === 'ground')
    .flatMap((tile) => DIRS.map((dir) => ({ tile, dir, worth: worth({ ...tile, dir }) })))
    .sort((a, b) => b.worth - a.worth);
  if (!best) throw new Error(`Stage ${stage.id} has no room for ${operator.id}`);
  free.splice(free.indexOf(best.tile), 1);
  return { ...best.tile, dir: best.dir };
}

function placeSummons(
  content: Content,
  free: Tile[],
  stage: StageDef,
  units: UnitSpec[],
  random: Random,
): SummonSpec[] {
  return units.flatMap((owner) => {
    const { placeables, range } = loadoutOf(content, owner);
    return placeables.flatMap((placeable, index) => {
      const tile = random.pick(
        free.filter((one) => allowsSummon(placeable, footingAt(stage, one), one, owner, range)),
      );
      if (!tile) return [];
      free.splice(free.indexOf(tile), 1);
      const uid = owner.uid + 1000 * (index + 1);
      return { uid, id: placeable.summon.id, ownerUid: owner.uid, ...tile, dir: owner.dir };
    });
  });
}

function bondsOf(content: Content, units: UnitSpec[], random: Random): PlayerSpec['bonds'] {
  const board = units.map(({ uid, id, golden, items }) => {
    const { tier } = lookup(content.operators, id);
    return { uid, id, golden, tier, kind: 'chess' as const, items: items.map((item) => ({ ...item, uid })) };
  });
  return countBonds({ board, hand: [], layers: {} }, content, { offBonds: [] }).map(
    ({ bondId, count, active, tier }) => ({
      ...{ bondId, count, active, tier },
      layers: Math.floor(random.draw() * MOST_LAYERS),
    }),
  );
}
