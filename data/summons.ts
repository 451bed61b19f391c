import type { SummonDef } from '#sim/content.ts';
import { normalForm } from './forms.ts';
import * as countdowns from './summons/countdowns.ts';
import * as devices from './summons/devices.ts';
import * as fighters from './summons/fighters.ts';
import { orderly, surgeon } from './summons/medics.ts';

export * from './summons/countdowns.ts';
export * from './summons/devices.ts';
export * from './summons/fighters.ts';
export * from './summons/medics.ts';

/** Each as a normal operator brings it. */
export const summons: SummonDef[] = [
  ...Object.values({ ...fighters, ...devices, ...countdowns }).map((build) => build(normalForm)),
  orderly,
  surgeon,
];
