// A status in words, from the table that the battle reads.
import { FLAGS, STATUSES, type Modifiers, type StatusName } from '#sim/battle/index.ts';
import { describeModifiers, describeOwnState, sentence } from '#sim/effects/index.ts';
import { text, type Text } from '#sim/text.ts';

/** Freeze says all of itself by its other flag. */
const UNSAID = FLAGS.FROZEN;

export const STATUS_NAMES = Object.keys(STATUSES) as StatusName[];

export const leaningOf = (name: StatusName): 'helpful' | 'harmful' =>
  STATUSES[name].friendly ? 'helpful' : 'harmful';

export function describeStatus(name: StatusName): Text[] {
  const { flags = 0, value, mods } = STATUSES[name];
  const modsOn = (enemy: boolean): Modifiers => mods?.(value ?? 0, enemy) ?? {};
  const [onAll, onEnemy] = [describeOwnState(modsOn(false), {}), describeModifiers(modsOn(true), {})];
  const lines = Object.entries(FLAGS)
    .filter(([, flag]) => flags & flag & ~UNSAID)
    .sort(([, a], [, b]) => a - b)
    .map(([flag]) => text(`ui.codex.status.flag.${flag}`, { value: value ?? 0 }));
  if (onAll.length > 0) lines.unshift(sentence(onAll));
  else if (onEnemy.length > 0) lines.push(text('ui.codex.status.onEnemy', { changes: onEnemy }));
  if (value !== undefined) lines.push(text('ui.codex.status.strongest'));
  return lines;
}

export function describeRemoval(name: StatusName): Text[] {
  const { dispel = 'any', control, halvedIfHeavy } = STATUSES[name];
  const remover = text(`ui.codex.status.remover.${leaningOf(name)}`);
  return [
    text(`ui.codex.status.dispel.${dispel}`, { remover }),
    ...(control ? [text('ui.codex.status.control')] : []),
    ...(halvedIfHeavy ? [text('ui.codex.status.halvedIfHeavy')] : []),
  ];
}
