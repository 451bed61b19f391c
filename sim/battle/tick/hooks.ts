import type { Strike } from '../combat/attacks.ts';
import type { TerrainKind } from '../movement/cells.ts';
import type { Field, Player } from '../field.ts';
import type { Element, ExitReason } from '../output/frames.ts';
import type { Hit } from '../combat/hit.ts';
import { carried } from '../output/buff-origins.ts';
import type { StatusName } from '../units/status-table.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

/** Something that happens: `source` does it, and it happens to `target`. */
export interface Signal {
  readonly source: Unit | null;
  readonly target: Unit | null;
  /** Set by a handler to stop the later handlers and, where the hook allows, the thing itself. */
  cancelled?: boolean;
  /** The attack that this is part of. */
  readonly strike?: Strike | null;
  /** How often the target had come onto the field when this began. */
  readonly targetArrivals?: number;
}

/** Its target has fallen and come back meanwhile, so what is left of it is not for that unit. */
export const isOutdated = ({ target, targetArrivals }: Signal): boolean =>
  targetArrivals !== undefined && target?.arrivals !== targetArrivals;

interface Between<Source extends Unit | null, Target extends Unit | null> extends Signal {
  readonly source: Source;
  readonly target: Target;
}

type By<Source extends Unit> = Between<Source, null>;
type To<Target extends Unit = Unit> = Between<Unit | null, Target>;
type Amount = { amount: number };

export type AttackSignal = Between<Unit, Unit> & { strike: Strike; targets: Unit[] };
export type StatusSignal = To & { status: StatusName; seconds: number; value: number };

/** What each hook carries. Handlers may change the fields that are not read-only. */
export interface Signals {
  battleStart: Signal;
  tick: Signal;
  battleEnd: Signal;
  deploy: To<Ally> & { readonly initial: boolean };
  enemySpawn: To<Enemy>;
  enemyLeak: By<Enemy>;
  blocked: Between<Ally, Enemy>;
  enemyAttackStart: By<Enemy>;
  beforeAttack: AttackSignal;
  attack: Readonly<AttackSignal>;
  splashed: Signal & Readonly<{ strike: Strike; x: number; y: number; radius: number }>;
  hit: Hit;
  dodge: Readonly<Hit>;
  hpDamage: Hit;
  damaged: Readonly<Hit>;
  heal: To & Amount;
  /** Cancelling it is a save: the handler leaves the target with HP. `excess` is the damage past 0. */
  fatal: To & { readonly excess: number };
  /** Cancelling it is a rebirth: the handler leaves the target with HP, or changes its form. */
  kill: To;
  death: To & { readonly reason: ExitReason };
  skillStart: By<Ally>;
  skillEnd: By<Ally>;
  ammoUsed: By<Ally>;
  spGain: To<Ally> & Amount;
  beforeStatus: StatusSignal;
  statusApplied: Readonly<StatusSignal> & { readonly entered: boolean };
  elementHit: To & Amount & { readonly element: Element };
  elementBurst: To & { readonly element: Element };
  /** Cancelling it spares the target what the terrain does. */
  terrainEnter: To & { readonly terrain: TerrainKind };
  terrainLeave: To & { readonly terrain: TerrainKind };
  palsyTrigger: To<Enemy>;
  layerGain: Signal & Amount & { readonly player: Player; readonly bondId: string };
  layersChanged: Signal & { readonly player: Player };
  merchantPay: By<Ally> & Amount;
  dollSwap: By<Ally> & { readonly toDouble: boolean };
}

export type HookName = keyof Signals;

interface Handler<Name extends HookName> {
  run(signal: Signals[Name]): void;
  priority: number;
  order: number;
}

type Handlers = readonly Handler<HookName>[];

/** The field has one table for all signals, and each unit one as source and one as target. */
export class HookTable {
  /** By the hook's slot. Tables with no handler, which most enemies have, share one. */
  lists: Handlers[] = NO_LISTS;
}

/** Each hook's place in the tables of a field, from 1, or 0 while nobody listens to it. */
export type HookSlots = Record<HookName, number>;

// Every name from the start, so that all fields' slots have one shape and are quick to read.
// prettier-ignore
export const noHookSlots = (): HookSlots => ({
  battleStart: 0, tick: 0, battleEnd: 0, deploy: 0, enemySpawn: 0, enemyLeak: 0, blocked: 0,
  enemyAttackStart: 0, beforeAttack: 0, attack: 0, splashed: 0, hit: 0, dodge: 0, hpDamage: 0, damaged: 0,
  heal: 0, fatal: 0, kill: 0, death: 0, skillStart: 0, skillEnd: 0, ammoUsed: 0, spGain: 0, beforeStatus: 0,
  statusApplied: 0, elementHit: 0, elementBurst: 0, terrainEnter: 0, terrainLeave: 0, palsyTrigger: 0,
  layerGain: 0, layersChanged: 0, merchantPay: 0, dollSwap: 0,
});

export const NOBODY: Signal = { source: null, target: null };
const MAX_DEPTH = 32;
const NO_HANDLERS: Handlers = [];
const NO_LISTS: HookTable['lists'] = [NO_HANDLERS];

const handlersIn = ({ lists }: HookTable, slot: number): Handlers =>
  slot < lists.length ? (lists[slot] as Handlers) : NO_HANDLERS;

const byTurn = (a: Handler<HookName>, b: Handler<HookName>): number =>
  b.priority - a.priority || a.order - b.order;

export function listen<Name extends HookName>(
  field: Field,
  table: HookTable,
  hook: Name,
  run: (signal: Signals[Name]) => void,
  priority = 0,
): void {
  const handler: Handler<Name> = {
    run: carried(field, run),
    priority,
    order: field.handlerCount++,
  };
  const slot = (field.heard[hook] ||= ++field.heardCount);
  if (table.lists === NO_LISTS) table.lists = [NO_HANDLERS];
  while (table.lists.length <= slot) table.lists.push(NO_HANDLERS);
  const handlers = handlersIn(table, slot);
  const turn = handlers.findLastIndex((other) => other.priority >= priority) + 1;
  // A new list, so that an emit in progress is not disturbed.
  table.lists[slot] = handlers.toSpliced(turn, 0, handler);
}

/** Drops the handlers that were added while the field's `handlerCount` went from `first` to `next`. */
export function forgetHandlers(table: HookTable, first: number, next: number): void {
  table.lists = table.lists.map((handlers) => handlers.filter(({ order }) => order < first || order >= next));
}

/** Whether a signal would reach a handler, for those that are too frequent to make for nobody. */
export function isHeard(hook: HookName, source: Unit | null, target: Unit): boolean {
  const slot = target.field.heard[hook];
  return (
    slot > 0 &&
    (handlersIn(target.field.hooks, slot).length > 0 ||
      (source !== null && handlersIn(source.asSource, slot).length > 0) ||
      handlersIn(target.asTarget, slot).length > 0)
  );
}

/** Runs the handlers by priority, then in the order they were added. False if one cancelled. */
export function emit<Name extends HookName>(field: Field, hook: Name, signal: Signals[Name]): boolean {
  const slot = field.heard[hook];
  if (slot === 0 || field.hookDepth >= MAX_DEPTH) return true;
  const { source, target }: Signal = signal;
  const ofField = handlersIn(field.hooks, slot);
  const ofSource = source ? handlersIn(source.asSource, slot) : NO_HANDLERS;
  const ofTarget = target ? handlersIn(target.asTarget, slot) : NO_HANDLERS;
  const count = ofField.length + ofSource.length + ofTarget.length;
  if (count === 0) return true;
  field.hookDepth++;
  const first = ofField.length > 0 ? ofField : ofSource.length > 0 ? ofSource : ofTarget;
  if (first.length === count) runInOrder(first, signal);
  else runMerged(ofField, ofSource, ofTarget, signal);
  field.hookDepth--;
  return !signal.cancelled;
}

function runInOrder(handlers: Handlers, signal: Signals[HookName]): void {
  for (let index = 0; index < handlers.length; index++) {
    (handlers[index] as Handler<HookName>).run(signal);
    if (signal.cancelled) break;
  }
}

function runMerged(
  ofField: Handlers,
  ofSource: Handlers,
  ofTarget: Handlers,
  signal: Signals[HookName],
): void {
  const count = ofField.length + ofSource.length + ofTarget.length;
  // Each list is in turn already, so the next handler is at the head of one of them.
  for (let f = 0, s = 0, t = 0; f + s + t < count;) {
    const fields = headOf(ofField, f);
    const sources = headOf(ofSource, s);
    const handler = earlier(earlier(fields, sources), headOf(ofTarget, t));
    if (handler === fields) f++;
    else if (handler === sources) s++;
    else t++;
    handler?.run(signal);
    if (signal.cancelled) break;
  }
}

const headOf = (handlers: Handlers, index: number): Handler<HookName> | null =>
  index < handlers.length ? (handlers[index] as Handler<HookName>) : null;

const earlier = (a: Handler<HookName> | null, b: Handler<HookName> | null): Handler<HookName> | null =>
  a && b ? (byTurn(a, b) < 0 ? a : b) : (a ?? b);
