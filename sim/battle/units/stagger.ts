// Control fills a leader's gauge. A full gauge staggers it, and then it rests from being staggered.
import type { StaggerDef } from '../../content.ts';
import { EPSILON, secondsOf } from '../tick/time.ts';
import type { StatusName } from './status-table.ts';
import type { Enemy } from './unit.ts';

export const STAGGERING: readonly StatusName[] = [
  'stun',
  'freeze',
  'sleep',
  'levitate',
  'fear',
  'palsy',
  'bind',
  'groundBind',
];

/** The most seconds that one status adds, since some never end. */
export const MOST_STAGGER = 4;

/** Seconds since its last stagger began. */
const sinceStagger = ({ field, staggeredAt }: Enemy): number => secondsOf(field.buffClock - staggeredAt);

/** True if this fills the gauge, which is then empty again. */
export function fillStagger(enemy: Enemy, { gauge, seconds, rest }: StaggerDef, control: number): boolean {
  if (sinceStagger(enemy) < seconds + rest) return false;
  enemy.staggerFill += Math.min(control, MOST_STAGGER);
  if (enemy.staggerFill < gauge - EPSILON) return false;
  enemy.staggerFill = 0;
  enemy.staggeredAt = enemy.field.buffClock;
  return true;
}

export const STAGGER_PHASES = ['filling', 'staggered', 'resting'] as const;
export type StaggerPhase = (typeof STAGGER_PHASES)[number];

/** How full the gauge is, or how much of the stagger or the rest is left, from 0 to 1. */
export function staggerState(enemy: Enemy, { gauge, seconds, rest }: StaggerDef): [StaggerPhase, number] {
  const since = sinceStagger(enemy);
  if (since < seconds) return ['staggered', 1 - since / seconds];
  if (since < seconds + rest) return ['resting', 1 - (since - seconds) / rest];
  return ['filling', enemy.staggerFill / gauge];
}
