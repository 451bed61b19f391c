// What makes a well-formed scenario one that no match could hold, or that the engine could not run.
import {
  fieldsOf,
  SAFETY_STOP_SECONDS,
  type BattleSpec,
  type LinkedSpec,
  type PlayerSpec,
  type UnitSpec,
} from '#sim/battle/index.ts';
import { formOf, lookup, type Content } from '#sim/content.ts';
import { hasStage, isCustomStage, stageOf } from '#sim/custom-stage.ts';
import { lastingEffect } from '#sim/effects/index.ts';
import { inRect, isLeaderField, sameTile, type Tile } from '#sim/grid.ts';
import { MAX_CULTIVATION, MAX_POTENTIAL } from '#sim/loadout.ts';
import { bodyIdOf, canStandOn, ITEM_SLOTS, placeableOf, summonFits, type Ground } from '#sim/match/index.ts';
import { modeIdOf } from '#sim/ruleset/index.ts';
import { stageFaults } from '#sim/stage-faults.ts';
import { isWearable, MOST_UID, pieceOf } from './pieces.ts';
import { MODE_CHOICES, playersOf, type Scenario } from './scenario.ts';

type Path = (string | number)[];
type Why = 'unknown' | 'range' | 'repeated' | 'taken' | 'tile' | 'wear' | 'stage' | 'kind' | 'route';

export interface Fault {
  path: Path;
  why: Why;
}

/** Each check may rely on those before it, as only the first fault is asked for. */
type Faults = Generator<Fault>;

const MOST_AMOUNT = 1e9;
const MOST_ROUND = 20;
const MOST_SPEED = 100;

const fault = (why: Why, ...path: Path): Fault => ({ why, path });

function* under(path: Path, faults: Faults): Faults {
  for (const inner of faults) yield fault(inner.why, ...path, ...inner.path);
}

function* each<Entry>(
  name: string,
  entries: readonly Entry[] = [],
  faultsOf: (entry: Entry, earlier: readonly Entry[]) => Faults,
): Faults {
  for (const [index, entry] of entries.entries())
    yield* under([name, index], faultsOf(entry, entries.slice(0, index)));
}

function* amountFaults(amounts: Readonly<Record<string, number>> = {}, most = MOST_AMOUNT): Faults {
  for (const [name, amount] of Object.entries(amounts)) if (amount > most) yield fault('range', name);
}

export const isPlayableStage = (content: Content, stageId: string): boolean =>
  isCustomStage(stageId)
    ? stageFaults(content, { blowers: [], ...stageOf(content, stageId) }).length === 0
    : hasStage(content, stageId);

export function scenarioFault(content: Content, { spec, fieldId }: Scenario): Fault | null {
  const [inSpec] = under(['spec'], specFaults(content, spec));
  const hasField = fieldsOf(spec).some((field) => field.fieldId === fieldId);
  return inSpec ?? (hasField ? null : fault('unknown', 'fieldId'));
}

function* specFaults(content: Content, spec: BattleSpec): Faults {
  const { stageId, bossId, boss, linked, flags } = spec;
  if (!hasStage(content, stageId)) yield fault('unknown', 'stageId');
  if (!isPlayableStage(content, stageId)) yield fault('stage', 'stageId');
  if (!MODE_CHOICES.some((choice) => modeIdOf(choice) === spec.modeId)) yield fault('unknown', 'modeId');
  if (spec.round < 1 || spec.round > MOST_ROUND) yield fault('range', 'round');
  const hasLeader = isLeaderField(spec.kind);
  if (hasLeader !== (bossId !== null)) yield fault('kind', 'bossId');
  if (hasLeader !== (boss !== undefined)) yield fault('kind', 'boss');
  if (bossId !== null && !content.leaders.has(bossId)) yield fault('unknown', 'bossId');
  if (boss && (boss.poolHp < 1 || boss.poolHp > boss.poolMax)) yield fault('range', 'boss', 'poolHp');
  if (linked && !hasLeader) yield fault('kind', 'linked');
  if (linked?.fieldId === spec.fieldId) yield fault('repeated', 'linked', 'fieldId');
  yield* under(['boss'], amountFaults(boss));
  const { layerGainsEnabled: _, ...dp } = flags;
  yield* under(['flags'], amountFaults(dp));
  for (const [enemyId, stats] of Object.entries(spec.enemyOverrides)) {
    if (!content.enemies.has(enemyId)) yield fault('unknown', 'enemyOverrides', enemyId);
    if ((stats.speed ?? 0) > MOST_SPEED) yield fault('range', 'enemyOverrides', enemyId, 'speed');
    yield* under(['enemyOverrides', enemyId], amountFaults(stats));
  }
  yield* fieldFaults(content, spec, spec);
  if (linked) yield* under(['linked'], fieldFaults(content, spec, linked));
}

function* fieldFaults(content: Content, spec: BattleSpec, { players, spawns, routes }: LinkedSpec): Faults {
  yield* each('players', players, function* (player, earlier) {
    const { playerId, side, terrain } = player;
    if (playersOf(spec).find((other) => other.playerId === playerId) !== player)
      yield fault('repeated', 'playerId');
    if (earlier.some((other) => other.side === side)) yield fault('repeated', 'side');
    if (side === 'R' && spec.kind === 'normal') yield fault('kind', 'side');
    yield* playerFaults({ content, stageId: spec.stageId, terrain }, player);
  });
  yield* each('spawns', spawns, function* ({ enemyKey, time, interval, tag }) {
    if (!content.enemies.has(enemyKey)) yield fault('unknown', 'enemyKey');
    if (tag === 'boss' && !spec.boss) yield fault('kind', 'tag');
    yield* amountFaults({ time, interval }, SAFETY_STOP_SECONDS);
  });
  const isOff = ({ row, col }: Tile): boolean =>
    !Number.isInteger(row) || !Number.isInteger(col) || !inRect(spec.rect, row, col);
  yield* each('routes', routes, function* ({ start, steps, end }) {
    if (isOff(start)) yield fault('route', 'start');
    if (end && isOff(end)) yield fault('route', 'end');
    yield* each('steps', steps, function* (step) {
      if ('row' in step && isOff(step)) yield fault('route');
    });
  });
}

function* playerFaults(ground: Ground, player: PlayerSpec): Faults {
  const { content } = ground;
  const { bandId, units } = player;
  if (bandId !== null && !content.strategies.has(bandId)) yield fault('unknown', 'bandId');
  yield* each('bonds', player.bonds, function* ({ bondId, tier }, earlier) {
    if (!content.bonds.has(bondId)) yield fault('unknown', 'bondId');
    if (earlier.some((other) => other.bondId === bondId)) yield fault('repeated', 'bondId');
    if (tier > lookup(content.bonds, bondId).tiers.length) yield fault('range', 'tier');
  });
  yield* each('playerEffects', player.playerEffects, function* (effect) {
    if (!lastingEffect(content, effect)) yield fault('unknown');
  });
  yield* each('goals', player.goals, function* ({ id }) {
    if (!content.challenges.has(id)) yield fault('unknown', 'id');
  });
  yield* each('units', units, function* (unit, earlier) {
    yield* kitFaults(content, unit);
    if (unit.uid > MOST_UID) yield fault('range', 'uid');
    if (earlier.some(({ uid }) => uid === unit.uid)) yield fault('repeated', 'uid');
    if (earlier.some((other) => sameTile(other, unit))) yield fault('taken');
    if (!canStandOn(ground, bodyIdOf(pieceOf(content, unit)), unit)) yield fault('tile');
  });
  yield* each('summons', player.summons, function* (summon, earlier) {
    const others = [...units, ...earlier];
    const bringer = units.find(({ uid }) => uid === summon.ownerUid);
    if (!bringer) return yield fault('unknown', 'ownerUid');
    const owner = pieceOf(content, bringer);
    const placeable = placeableOf(content, owner, summon.id);
    if (!placeable) return yield fault('unknown', 'id');
    const kin = earlier.filter(({ id, ownerUid }) => id === summon.id && ownerUid === owner.uid);
    if (kin.length >= placeable.limit) yield fault('repeated', 'id');
    if (others.some(({ uid }) => uid === summon.uid)) yield fault('repeated', 'uid');
    if (others.some((other) => sameTile(other, summon))) yield fault('taken');
    if (!summonFits(ground, owner, summon.id, summon)) yield fault('tile');
    yield* under(['carry'], amountFaults(summon.carry));
  });
}

function* kitFaults(content: Content, unit: UnitSpec): Faults {
  const { id, golden, skillIndex, moduleId, potential = 1, cultivation = 0, items, carry } = unit;
  if (!content.operators.has(id)) yield fault('unknown', 'id');
  const operator = lookup(content.operators, id);
  const { skills, modules = [] } = formOf(operator, golden);
  if (skillIndex > 0 && !skills[skillIndex]) yield fault('unknown', 'skillIndex');
  if (moduleId && !modules.some((module) => module.id === moduleId)) yield fault('unknown', 'moduleId');
  if (potential < 1 || potential > MAX_POTENTIAL) yield fault('range', 'potential');
  if (cultivation > MAX_CULTIVATION) yield fault('range', 'cultivation');
  if (unit.standIn && !operator.standIn) yield fault('unknown', 'standIn');
  if (items.length > ITEM_SLOTS) yield fault('range', 'items');
  yield* each('items', items, function* (item) {
    if (!content.items.has(item.id)) yield fault('unknown', 'id');
    const record = lookup(content.items, item.id);
    if (!isWearable(record)) yield fault('wear', 'id');
    if (item.golden && !record.merged) yield fault('unknown', 'golden');
  });
  if (carry && carry.hpPct > 1) yield fault('range', 'carry', 'hpPct');
  if (carry && carry.sp > MOST_AMOUNT) yield fault('range', 'carry', 'sp');
}
