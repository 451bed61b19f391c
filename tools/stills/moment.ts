// The moment of a battle at which a still is taken. The engine alone chooses it, so looks have no say.
import { advanceBattle, createBattle, drainEvents, fieldMeta, snapshot } from '#sim/battle/index.ts';
import type { BattleSpec, Snapshot, UnitInfo } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';

/** A unit, and the column (x) and row (y) at which it stands. */
export interface Sighting {
  unit: UnitInfo;
  x: number;
  y: number;
}

export interface Moment {
  tick: number;
  /** The latest cast of each operator that has cast lately, newest first. */
  casts: (Sighting & { ticksAgo: number })[];
  /** The enemy that is the next to reach a goal. */
  leak: Sighting & { ticksAhead: number };
}

interface Happening {
  tick: number;
  id: number;
}

interface Recording {
  /** By tick. */
  states: Snapshot[];
  units: Map<number, UnitInfo>;
  casts: Happening[];
  leaks: Happening[];
}

/** At the usual speed these are 0.13 s and 1.2 s. */
const CAST_TICKS = { justNow: 8, lately: 72 };
const NEAR_TILES = 2;

function record(spec: BattleSpec, content: Content): Recording {
  const { fieldId } = spec;
  const battle = createBattle(spec, content, { visual: true });
  const units = new Map(fieldMeta(battle, fieldId).units.map((unit) => [unit.id, unit]));
  const recording: Recording = { states: [snapshot(battle, fieldId)], units, casts: [], leaks: [] };
  while (advanceBattle(battle, 1) > 0) {
    const { tick, reason } = battle;
    recording.states.push(snapshot(battle, fieldId));
    for (const event of drainEvents(battle, fieldId)) {
      if (event[0] === 'spawn') units.set(event[1].id, event[1]);
      else if (event[0] === 'skill' && event[2] && units.get(event[1])?.kind === 'chess')
        recording.casts.push({ tick, id: event[1] });
      else if (event[0] === 'die' && event[2] === 'leak' && reason !== 'timeout')
        recording.leaks.push({ tick, id: event[1] });
    }
  }
  return recording;
}

function sight({ states, units }: Recording, id: number, tick: number): Sighting | null {
  const unit = units.get(id);
  const frame = states[tick]?.units.find(([own]) => own === id);
  return unit && frame ? { unit, x: frame[1], y: frame[2] } : null;
}

/** The first at which an operator has just cast, while the next enemy to leak is within two tiles of its goal. */
export function firstMoment(spec: BattleSpec, content: Content): Moment | null {
  const recording = record(spec, content);
  for (const cast of recording.casts) {
    const tick = cast.tick + CAST_TICKS.justNow;
    const next = recording.leaks.find((leak) => leak.tick > tick);
    const leaker = next && sight(recording, next.id, tick);
    const goal = next && sight(recording, next.id, next.tick - 1);
    if (!leaker || !goal || Math.hypot(leaker.x - goal.x, leaker.y - goal.y) > NEAR_TILES) continue;
    const casts = recording.casts
      .filter((each) => each.tick <= tick && tick - each.tick < CAST_TICKS.lately)
      .reverse()
      .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index)
      .flatMap((each) => {
        const caster = sight(recording, each.id, tick);
        return caster ? { ...caster, ticksAgo: tick - each.tick } : [];
      });
    return { tick, casts, leak: { ...leaker, ticksAhead: next.tick - tick } };
  }
  return null;
}
