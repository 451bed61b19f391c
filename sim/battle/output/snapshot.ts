import type { Battle } from '../battle.ts';
import { findBuff } from '../units/buffs.ts';
import { GAUGE_LOCK, gaugeSize, lockSeconds } from '../combat/elements.ts';
import { isInDark } from '../tick/darkness.ts';
import { isStanding } from '../tick/enemy-step.ts';
import type { Field } from '../field.ts';
import { goalTargets } from '../goals.ts';
import * as F from '../units/flags.ts';
import { ANIM, DOWN_STATE, ELEMENTS, UNIT_FLAGS } from './frames.ts';
import type {
  Element,
  FieldMeta,
  MarkFrame,
  Snapshot,
  UnitFrame,
  UnitInfo,
  UnitStatsEntry,
  VisualEvent,
} from './frames.ts';
import type { Mark } from '../tick/zones.ts';
import { leakThreats } from './leak-threats.ts';
import { sum } from './result.ts';
import { spCostOf, usesSp } from '../units/skills.ts';
import { SAFETY_STOP_SECONDS } from '../spec.ts';
import { staggerState } from '../units/stagger.ts';
import { clamp, moveSpeedOf } from '../units/stats.ts';
import { isConcealed } from '../combat/targeting.ts';
import { secondsOf, ticksFor } from '../tick/time.ts';
import { uidOf, type Ally, type Enemy, type Unit } from '../units/unit.ts';

const ANIM_TICKS = ticksFor(0.5);
const RECENT_MOVE_TICKS = ticksFor(20);
const SHOWN_FLAGS = [
  { own: F.FROZEN, shown: UNIT_FLAGS.frozen },
  { own: F.SHIELDED, shown: UNIT_FLAGS.shielded },
  { own: F.INVULNERABLE, shown: UNIT_FLAGS.invulnerable },
  { own: F.COLD, shown: UNIT_FLAGS.cold },
  { own: F.ASLEEP, shown: UNIT_FLAGS.sleep },
];
const NO_BAR = [0, 0] as const;

type ListOf<Name extends keyof Snapshot> = NonNullable<Snapshot[Name]>;
/** Null for a unit that the list leaves out. */
type RowOf<Name extends keyof Snapshot> = Extract<Snapshot[Name], unknown[]>[number] | null;

export function fieldMeta(battle: Battle, fieldId: string): FieldMeta {
  const { kind, rect, stageId, night } = battle.spec;
  const { units, players } = fieldOf(battle, fieldId);
  const changes = players.flatMap(({ spec: { side, terrain } }) =>
    terrain?.length ? [{ side, terrain }] : [],
  );
  return {
    fieldId,
    kind,
    rect,
    stageId,
    ...(night && { night }),
    ...(changes.length > 0 && { changes }),
    units: units.map(unitInfo),
  };
}

/** What happened since the last call. */
export function drainEvents(battle: Battle, fieldId: string): VisualEvent[] {
  return fieldOf(battle, fieldId).visuals?.splice(0) ?? [];
}

export function snapshot(battle: Battle, fieldId: string): Snapshot {
  const field = fieldOf(battle, fieldId);
  const shown = field.units.filter((unit) => unit.alive && (unit.isAlly || !unit.hidden));
  const allies = field.allies.filter(({ alive }) => alive);
  const frame: Snapshot = {
    fieldId,
    gt: secondsOf(field.tick),
    units: shown.map(unitFrame),
    dp: Object.fromEntries(field.players.map(({ id, dp }) => [id, dp])),
    killed: sum(field.players, ({ tally }) => tally.killed),
    total: sum(field.players, ({ tally }) => tally.total),
    resolved: field.resolved,
    ...field.light,
  };
  const add = <Name extends keyof Snapshot>(name: Name, list: Snapshot[Name] & unknown[]): void => {
    if (list.length > 0) frame[name] = list;
  };
  add('down', rowsOf(field.allies, downFrame));
  add('elem', rowsOf(shown, gaugeFrame));
  add('ammo', rowsOf(allies, ammoFrame));
  add('coins', rowsOf(allies, coinsFrame));
  add('wolves', rowsOf(allies, wolvesFrame));
  add('neg', rowsOf(allies, negFrame));
  add('stagger', rowsOf(shown, staggerFrame));
  add('moves', recentMoves(field));
  add('marks', [...field.marks].map(markFrame));
  add('links', rowsOf(field.enemies, linkFrame));
  add('targets', goalTargets(battle, field));
  add('leaking', leakThreats(field));
  return frame;
}

export function unitStats(battle: Battle, fieldId: string): UnitStatsEntry[] {
  return fieldOf(battle, fieldId).units.map((unit) => {
    const { id, defId, hp, alive, maxHp, atk, def, res, interval, base } = unit;
    return {
      ...{ id, defId, hp, alive, maxHp, atk, def, res, interval },
      uid: uidOf(unit) ?? null,
      blockCnt: unit.isAlly ? unit.blockCount : 0,
      moveSpeed: moveSpeedOf(unit),
      base: {
        maxHp: base.hp,
        atk: base.atk,
        def: Math.max(0, base.def),
        res: Math.max(0, base.res),
        interval: base.attackTime,
        blockCnt: base.block,
        moveSpeed: base.speed,
      },
      ...(unit.isAlly && { range: unit.range, dir: unit.dir }),
    };
  });
}

export function unitInfo(unit: Unit): UnitInfo {
  const { id, defId, x, y, maxHp } = unit;
  const statuses = [...new Set(unit.buffs.flatMap(({ def }) => def.status ?? []))];
  const common = { id, defId, x, y, maxHp, tier: 0, golden: false, ...(statuses.length > 0 && { statuses }) };
  if (!unit.isAlly) {
    const { tag, bounty } = unit.lineage;
    const marked = tag === 'bounty' && { bounty: bounty?.coins ?? 0 };
    return { ...common, ...marked, kind: 'enemy', side: 'enemy', ownerId: null, facing: -1, dir: 'LEFT' };
  }
  const { role, dir, form } = unit;
  const uid = uidOf(unit);
  const ally = {
    ...common,
    side: 'ally',
    ownerId: unit.player?.id ?? null,
    facing: dir === 'LEFT' ? -1 : 1,
    dir,
    ...(uid !== undefined && { uid }),
    ...(form && { form }),
  } as const;
  if (role.kind !== 'operator') return { ...ally, kind: role.kind === 'summon' ? 'token' : 'device' };
  const { golden, skillIndex, items } = role.spec;
  return {
    ...ally,
    ...{ kind: 'chess', golden, skillIndex, tier: role.def.tier },
    ...(items.length > 0 && { items: items.map((item) => item.id) }),
    ...(unit.skill?.def.kind === 'ammo' && { ammoSkill: true }),
  };
}

export function fieldOf({ fields }: Battle, fieldId: string): Field {
  const field = fields.find(({ id }) => id === fieldId);
  if (!field) throw new Error(`This battle has no field "${fieldId}"`);
  return field;
}

function unitFrame(unit: Unit): UnitFrame {
  const bar = unit.isAlly ? spBar(unit) : NO_BAR;
  return [unit.id, unit.x, unit.y, shownHp(unit), unit.maxHp, bar[0], bar[1], shownFlags(unit), animOf(unit)];
}

function shownHp(unit: Unit): number {
  if (!unit.isAlly || unit.role.kind !== 'summon' || !unit.role.def.countdown) return unit.hp;
  return unit.maxHp * (1 - (unit.field.tick - unit.deployedAt) / (unit.expiresAt - unit.deployedAt));
}

function spBar(ally: Ally): [sp: number, spMax: number] {
  const { skill } = ally;
  if (!skill) return [0, 0];
  const { def } = skill;
  if (skill.active && def.kind === 'ammo') return [skill.ammoLeft, skill.magazine];
  if (skill.active && def.seconds < Infinity) return [secondsOf(skill.ticksLeft), def.seconds];
  if (!usesSp(def)) return [0, 0];
  const cost = spCostOf(ally, skill);
  return [skill.charges >= def.charges || (skill.active && skill.sustained) ? cost : skill.sp, cost];
}

function shownFlags(unit: Unit): number {
  let flags = 0;
  for (const { own, shown } of SHOWN_FLAGS) if (unit.flags & own) flags |= shown;
  if ((unit.flags & (F.STUNNED | F.FROZEN | F.ASLEEP)) === F.STUNNED) flags |= UNIT_FLAGS.stunned;
  if (unit.isAlly ? unit.flags & (F.STEALTH | F.CAMOUFLAGE) : isConcealed(unit)) flags |= UNIT_FLAGS.stealth;
  if (unit.isAlly ? unit.flies : unit.inAir) flags |= UNIT_FLAGS.flying;
  if (unit.isAlly && unit.skill?.active && unit.skill.def.kind !== 'passive') flags |= UNIT_FLAGS.skillActive;
  if (!unit.isAlly && unit.blocker) flags |= UNIT_FLAGS.blocked;
  if (!unit.isAlly && isInDark(unit)) flags |= UNIT_FLAGS.dark;
  return flags;
}

function animOf(unit: Unit): number {
  const { tick } = unit.field;
  if (unit.flags & F.STUNNED) return ANIM.stun;
  if (!unit.isAlly) {
    if (isStanding(unit)) return ANIM.attack;
    return unit.blocker || unit.waitTicks > 0 || unit.flags & F.ROOTED ? ANIM.idle : ANIM.move;
  }
  if (unit.skill && tick - unit.skill.castAt < ANIM_TICKS) return ANIM.skill;
  if (tick - unit.lastAttackTick < ANIM_TICKS) return unit.skill?.active ? ANIM.skill : ANIM.attack;
  return tick - unit.deployedAt < ANIM_TICKS ? ANIM.deploy : ANIM.idle;
}

/** Most units have no row, and `flatMap` would make an array for each of them in every frame. */
function rowsOf<Item, Row>(items: readonly Item[], rowOf: (item: Item) => Row | null): Row[] {
  const rows: Row[] = [];
  for (const item of items) {
    const row = rowOf(item);
    if (row) rows.push(row);
  }
  return rows;
}

function downFrame({ id, alive, role, returnsAt, downAt, field, cell }: Ally): RowOf<'down'> {
  if (alive || role.kind !== 'operator') return null;
  const state = field.tick > returnsAt ? DOWN_STATE.needsDp : DOWN_STATE.counting;
  return [id, secondsOf(returnsAt), secondsOf(returnsAt - downAt), state, cell.row, cell.col];
}

function gaugeFrame(unit: Unit): RowOf<'elem'> {
  const { gauges } = unit;
  if (!gauges) return null;
  let element: Element = ELEMENTS[0];
  let fill = 0;
  for (const each of ELEMENTS) {
    const level = gauges[each];
    if (level <= fill) continue;
    element = each;
    fill = level;
  }
  const lock = findBuff(unit, GAUGE_LOCK);
  if (lock) return [unit.id, element, 1, secondsOf(lock.endsAt), lockSeconds(unit, element)];
  if (fill === 0) return null;
  return [unit.id, element, clamp(Math.floor((fill * 100) / gaugeSize(unit)), 1, 99) / 100, 0, 0];
}

function staggerFrame(unit: Unit): RowOf<'stagger'> {
  if (unit.isAlly || !unit.record.stagger) return null;
  const [phase, share] = staggerState(unit, unit.record.stagger);
  return [unit.id, phase, Math.round(share * 100) / 100];
}

function recentMoves({ moves, tick }: Field): ListOf<'moves'> {
  return [...(moves ?? [])]
    .filter(([, at]) => tick - at < RECENT_MOVE_TICKS)
    .sort(([, one], [, other]) => one - other)
    .map(([move, at]) => [move, secondsOf(at)]);
}

function ammoFrame({ id, skill }: Ally): RowOf<'ammo'> {
  return skill?.active && skill.def.kind === 'ammo' ? [id, skill.ammoLeft, skill.magazine] : null;
}

function coinsFrame({ id, readouts: { coins } }: Ally): RowOf<'coins'> {
  return coins ? [id, ...coins] : null;
}

function wolvesFrame({ id, readouts: { wolves } }: Ally): RowOf<'wolves'> {
  return wolves?.[0] ? [id, ...wolves] : null;
}

function negFrame({ id, readouts: { neg } }: Ally): RowOf<'neg'> {
  return neg ? [id, Math.max(0.01, neg)] : null;
}

function linkFrame({ id, alive, chainedTo }: Enemy): RowOf<'links'> {
  return alive && chainedTo?.alive ? [id, chainedTo.id] : null;
}

function markFrame({ id, look, x, y, radius, startsAt, endsAt, owner, trap, cells }: Mark): MarkFrame {
  const end = Math.min(SAFETY_STOP_SECONDS, secondsOf(endsAt));
  const tiles = cells.map(({ row, col }): [number, number] => [row, col]);
  return [
    id,
    look,
    x,
    y,
    radius,
    end,
    secondsOf(startsAt),
    owner?.id ?? null,
    trap ? 'enter' : 'pulse',
    tiles,
  ];
}
