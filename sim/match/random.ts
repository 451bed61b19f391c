import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { MatchState, Stream } from './state.ts';

/** Gives numbers from 0 up to, but not including, 1. */
export type Roll = () => number;

const UINT32_COUNT = 0x1_0000_0000;

/** An unsigned 32-bit integer that betrays neither the key nor the hash of any other key. */
export function hashOf(key: string): number {
  const { buffer, byteOffset } = sha256(utf8ToBytes(key));
  return new DataView(buffer).getUint32(byteOffset);
}

export const rollOf = (key: string): number => hashOf(key) / UINT32_COUNT;

export function streamOf(match: Pick<MatchState, 'seed' | 'draws'>, stream: Stream): Roll {
  return () => rollOf(`${match.seed}:${stream}:${match.draws[stream]++}`);
}

/** Undefined, and no roll is spent, if nothing has a weight above 0. */
export function draw<T>(
  roll: Roll,
  options: readonly T[],
  weightOf: (option: T) => number = () => 1,
): T | undefined {
  const weights = options.map((option) => weightOf(option));
  let total = 0;
  for (const weight of weights) if (weight > 0) total += weight;
  if (total === 0) return undefined;
  let rest = roll() * total;
  const drawn = weights.findIndex((weight) => weight > 0 && (rest -= weight) < 0);
  return options[drawn >= 0 ? drawn : weights.findLastIndex((weight) => weight > 0)];
}

/** Up to `count` different options. */
export function drawSeveral<T>(
  roll: Roll,
  options: readonly T[],
  count: number,
  weightOf?: (option: T) => number,
): T[] {
  const rest = [...options];
  const drawn: T[] = [];
  while (drawn.length < count) {
    const option = draw(roll, rest, weightOf);
    if (option === undefined) break;
    drawn.push(option);
    rest.splice(rest.indexOf(option), 1);
  }
  return drawn;
}

export const shuffled = <T>(roll: Roll, options: readonly T[]): T[] =>
  drawSeveral(roll, options, options.length);
