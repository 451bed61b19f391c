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

/** The field has one table for all signals, and each unit one as source and one as target. */
export class HookTable {
  /** Made for the first handler, as most enemies have none. */
  lists: Map<HookName, readonly Handler<HookName>[]> | null = null;
}

export const NOBODY: Signal = { source: null, target: null };
const MAX_DEPTH = 32;
const NO_HANDLERS: readonly Handler<HookName>[] = [];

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
  const lists = (table.lists ??= new Map<HookName, readonly Handler<HookName>[]>());
  const handlers = lists.get(hook) ?? NO_HANDLERS;
  // A new list, so that an emit in progress is not disturbed.
  lists.set(
    hook,
    handlers.toSpliced(handlers.findLastIndex((other) => other.priority >= priority) + 1, 0, handler),
  );
  field.heard.add(hook);
}

/** Drops the handlers that were added while the field's `handlerCount` went from `first` to `next`. */
export function forgetHandlers({ lists }: HookTable, first: number, next: number): void {
  for (const [hook, handlers] of lists ?? [])
    lists?.set(
      hook,
      handlers.filter(({ order }) => order < first || order >= next),
    );
}

/** Whether a signal would reach a handler, for those that are too frequent to make for nobody. */
export function isHeard(hook: HookName, source: Unit | null, target: Unit): boolean {
  return (
    (target.field.hooks.lists?.has(hook) ||
      source?.asSource.lists?.has(hook) ||
      target.asTarget.lists?.has(hook)) === true
  );
}

/** Runs the handlers by priority, then in the order they were added. False if one cancelled. */
export function emit<Name extends HookName>(field: Field, hook: Name, signal: Signals[Name]): boolean {
  if (!field.heard.has(hook) || field.hookDepth >= MAX_DEPTH) return true;
  const ofField = field.hooks.lists?.get(hook) ?? NO_HANDLERS;
  const ofSource = signal.source?.asSource.lists?.get(hook) ?? NO_HANDLERS;
  const ofTarget = signal.target?.asTarget.lists?.get(hook) ?? NO_HANDLERS;
  const count = ofField.length + ofSource.length + ofTarget.length;
  if (count === 0) return true;
  field.hookDepth++;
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
  field.hookDepth--;
  return !signal.cancelled;
}

const headOf = (handlers: readonly Handler<HookName>[], index: number): Handler<HookName> | null =>
  index < handlers.length ? (handlers[index] as Handler<HookName>) : null;

const earlier = (a: Handler<HookName> | null, b: Handler<HookName> | null): Handler<HookName> | null =>
  a && b ? (byTurn(a, b) < 0 ? a : b) : (a ?? b);
