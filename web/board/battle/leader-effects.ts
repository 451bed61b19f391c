// A leader's arrival and its end.
import { scatter } from '#web/lib/art/svg.ts';
import { COLOURS } from '../colours.ts';
import type { Place } from '../projection.ts';
import type { Sparks } from './sparks.ts';

/** Real milliseconds. */
export const LEADER_MS = { arrival: 1100, death: 1500 };
const RINGS = 3;
const SPLASHES = 6;
/** Spaced so that they stay under three flashes a second. */
const BLASTS = 4;

const beside = ({ x, y, scale }: Place, dx: number, dy: number): Place => ({
  x: x + dx * scale,
  y: y + dy * scale,
  scale,
});

/** It rises out of a maelstrom, in a shaft of the deep's light. `height` is in art units. */
export function showLeaderArrival(sparks: Sparks, feet: Place, height: number, now: number): void {
  sparks.pop('pillar', feet, now, height / 100);
  for (let ring = 0; ring < RINGS; ring++)
    sparks.shock(COLOURS.abyss, feet, 2 + ring, now + (ring * LEADER_MS.arrival) / RINGS);
  for (let index = 0; index < SPLASHES; index++) {
    const angle = (index / SPLASHES) * 2 * Math.PI;
    const at = beside(feet, Math.cos(angle) * height * 0.5, Math.sin(angle) * height * 0.16);
    sparks.pop('splash', at, now + (index * LEADER_MS.arrival) / SPLASHES, 1.6);
  }
}

/** It bursts in one place after another, and goes down in the lamp's light. */
export function showLeaderDeath(sparks: Sparks, feet: Place, height: number, now: number): void {
  const chest = beside(feet, 0, -height / 2);
  sparks.pop('glory', chest, now, height / 80);
  for (let index = 0; index < BLASTS; index++) {
    const at = beside(
      chest,
      (scatter(index, 1) - 0.5) * height * 0.7,
      (scatter(index, 2) - 0.4) * height * 0.6,
    );
    sparks.pop('spark', at, now + (index * LEADER_MS.death) / BLASTS, 3.5);
    sparks.pop('puff', at, now + (index * LEADER_MS.death) / BLASTS, 1.6);
  }
  const end = now + LEADER_MS.death * 0.75;
  sparks.shock(COLOURS.lamp, feet, 5, end);
  sparks.pop('splash', feet, end, height / 50);
  sparks.pop('confetti', chest, end, height / 90);
}
