// The one reason that is given for a leak, out of all that was measured of it.
import { sum, type Fire, type Leak } from '#sim/battle/index.ts';
import { text, type Text } from '#sim/text.ts';

const HINDRANCES = ['dark', 'stealth', 'immune', 'air', 'fallen'] as const;
/** Below this, armour is no more than any enemy has. */
const TELLING_ARMOUR = 0.5;

export type Reason = Leak['cause'] | (typeof HINDRANCES)[number] | 'outOfRange' | 'def' | 'res' | 'unhit';

export const percent = (share: number): number => Math.round(share * 100);

/** Of the damage that was aimed at them all. */
export function absorbedBy(armour: 'def' | 'res', fires: readonly Fire[]): number {
  return sum(fires, (fire) => fire[armour]) / (sum(fires, ({ raw }) => raw) || 1);
}

export function reasonOf({ cause, fire }: Leak): Reason {
  if (!fire) return cause;
  const { ticks } = fire;
  const hindrance = HINDRANCES.reduce((most, next) => (ticks[next] > ticks[most] ? next : most));
  if (ticks[hindrance] > ticks.open) return hindrance;
  if (cause === 'pastFallen') return cause;
  if (ticks.open === 0) return cause === 'timeFree' ? cause : 'outOfRange';
  const armour = fire.def > fire.res ? 'def' : 'res';
  if (absorbedBy(armour, [fire]) >= TELLING_ARMOUR) return armour;
  return fire.raw === 0 && cause !== 'pastFull' ? 'unhit' : cause;
}

/** For leaks that share the reason. */
export function reasonText(reason: Reason, leaks: readonly Leak[]): Text {
  if (reason !== 'def' && reason !== 'res') return text(`ui.debrief.why.${reason}`);
  const fires = leaks.flatMap(({ fire }) => fire ?? []);
  return text(`ui.debrief.why.${reason}`, { percent: percent(absorbedBy(reason, fires)) });
}
