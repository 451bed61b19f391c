// A buff and its source, in words.
import { content } from '#data/index.ts';
import { FLAGS, type BuffView, type Modifiers, type Origin, type Unit } from '#sim/battle/index.ts';
import { describeModifiers, sentence } from '#sim/effects/index.ts';
import { nameOfSource } from '#sim/match/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';

/** Those that no status has, and so the Codex has no words for. */
const OWN_FLAGS = FLAGS.SP_LOCKED | FLAGS.NO_HEAL | FLAGS.HEAL_BANNED | FLAGS.ISOLATED | FLAGS.GAUGES_LOCKED;
/** Another line says these: the status's name, or the barrier's. */
const UNSAID = FLAGS.FROZEN | FLAGS.COLD | FLAGS.SHIELDED | FLAGS.RESISTING | FLAGS.UNBALANCED;

export function unitName(unit: Unit): Text {
  if (!unit.isAlly) return nameOf('enemy', unit.defId);
  return nameOf(
    ({ operator: 'operator', summon: 'summon', device: 'tile' } as const)[unit.role.kind],
    unit.defId,
  );
}

function partName({ kind, id }: Origin): Text {
  switch (kind) {
    case 'talent':
    case 'trait':
    case 'training':
    case 'summon':
    case 'enemy':
    case 'bounty':
      return text(`ui.lab.origin.${kind}`);
    case 'tactic':
      return text('ui.lab.origin.tactic', { name: nameOfSource(content, { kind, id }) });
    case 'terrain':
      return text('ui.lab.origin.terrain', { name: nameOf('tile', id) });
    default:
      return text(`ui.lab.origin.${kind}`, { name: nameOf(kind, id) });
  }
}

/** What gave it, and whose that is if it is another unit's. */
export function describeOrigin(origin: Origin | null, bearer: Unit): Text {
  if (!origin) return text('ui.lab.origin.rules');
  const { holder } = origin;
  const part = partName(origin);
  return holder && holder !== bearer ? text('ui.lab.origin.from', { part, giver: unitName(holder) }) : part;
}

const rounded = (mods: Modifiers): Modifiers =>
  Object.fromEntries(Object.entries(mods).map(([stat, value]) => [stat, Math.round(value * 100) / 100]));

export function describeBuff({ mods, flags, shield, stacks, period, status, idle }: BuffView): Text[] {
  const changes = describeModifiers(rounded(mods), {});
  const lines = Object.entries(FLAGS)
    .filter(([, flag]) => flags & flag & ~UNSAID)
    .sort(([, a], [, b]) => a - b)
    .map(([name, flag]) =>
      text(flag & OWN_FLAGS ? `ui.lab.buff.flag.${name}` : `ui.codex.status.flag.${name}`),
    );
  if (changes.length > 0) lines.unshift(sentence(changes));
  if (shield === 'hit') lines.push(text('ui.lab.buff.ward', { count: stacks }));
  else if (shield) lines.push(text('ui.lab.buff.barrier', { amount: Math.round(shield) }));
  if (period && !status) lines.push(text('ui.lab.buff.pulse', { seconds: period }));
  if (idle) lines.push(text(`ui.lab.buff.${idle}`));
  return lines;
}
