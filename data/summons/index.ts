import type { SummonDef } from '#sim/content.ts';
import { normalForm } from '../forms.ts';
import * as countdowns from './countdowns.ts';
import * as devices from './devices.ts';
import * as fighters from './fighters.ts';
import { orderly, surgeon } from './medics.ts';

export * from './countdowns.ts';
export * from './devices.ts';
export * from './fighters.ts';
export * from './medics.ts';

/** Each as a normal operator brings it. */
export const summons: SummonDef[] = [
  ...Object.values({ ...fighters, ...devices, ...countdowns }).map((build) => build(normalForm)),
  orderly,
  surgeon,
];
