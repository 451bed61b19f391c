// The figure sheets are read and painted as text, so they must keep to a small part of SVG.
import { ANCHORS } from '#data/figures/types.ts';
import { DEFAULT_PALETTE, FIXED_CLASSES } from '#web/lib/art/classes.ts';
import { groupsOf, partsOf, type Group, type Part } from '#web/lib/art/sheet.ts';
import { fault } from './records.ts';

/** SVG text, by path. */
export type Sheets = Record<string, string>;

const SHAPE = ['class', 'transform', 'stroke-width', 'fill-rule'];
/** No colour among them: colours come from the classes. */
const ATTRIBUTES: Record<string, string[] | undefined> = {
  g: ['class', 'transform', 'data-layer', 'data-pivot', ...ANCHORS.map((anchor) => `data-${anchor}`)],
  path: [...SHAPE, 'd'],
  circle: [...SHAPE, 'cx', 'cy', 'r'],
  ellipse: [...SHAPE, 'cx', 'cy', 'rx', 'ry'],
  rect: [...SHAPE, 'x', 'y', 'width', 'height', 'rx'],
};
const CREATURE_SLOTS = ['enemy', 'summon', 'leader'];
const KEEPER_LAYERS = ['front', 'back', 'hand'];
const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)$/;

function markupProblems(markup: string): string[] {
  return [...markup.matchAll(/<([\w:]+)([^>]*)>/g)].flatMap(([, element = '', rest = '']) => {
    const allowed = ATTRIBUTES[element];
    if (!allowed) return [`<${element}> is not allowed`];
    const classes = / class="([^"]*)"/.exec(rest)?.[1]?.split(' ') ?? [];
    return [
      ...(element === 'g' || rest.endsWith('/') ? [] : [`<${element}> must close itself`]),
      ...[...rest.matchAll(/\s([\w:-]+)=/g)]
        .filter(([, name = '']) => !allowed.includes(name))
        .map(([, name]) => `<${element}> may not have "${name}"`),
      ...classes
        .filter((name) => !(name in DEFAULT_PALETTE || name in FIXED_CLASSES))
        .map((name) => `the class "${name}" is neither a palette slot nor a fixed colour`),
    ];
  });
}

function needsNumbers({ data }: Group, name: string, least: number, most = least): string[] {
  const numbers = data[name]?.split(' ') ?? [];
  const holds =
    numbers.length >= least && numbers.length <= most && numbers.every((each) => NUMBER.test(each));
  return holds
    ? []
    : [
        `data-${name} needs ${least === most ? least : `${least} to ${most}`} ${most === 1 ? 'number' : 'numbers'}`,
      ];
}

function creatureProblems(part: Part): string[] {
  const layers = [...part.layers];
  return [
    ...needsNumbers(part, 'box', 4),
    ...needsNumbers(part, 'face', 3),
    ...layers.flatMap(([name, layer]) =>
      [
        ...needsNumbers(layer, 'pivot', 2),
        ...ANCHORS.flatMap((anchor) => (anchor in layer.data ? needsNumbers(layer, anchor, 2, 4) : [])),
      ].map((problem) => `in layer "${name}", ${problem}`),
    ),
    ...ANCHORS.filter((anchor) => layers.filter(([, { data }]) => anchor in data).length > 1).map(
      (anchor) => `two layers have the anchor "${anchor}"`,
    ),
  ];
}

function keeperProblems(slot: string, part: Part, kit: ReadonlyMap<string, Part>): string[] {
  const { data, layers } = part;
  const problems = [...layers.keys()]
    .filter((name) => !KEEPER_LAYERS.includes(name))
    .map((name) => `no figure draws its layer "${name}"`);
  if (slot === 'body') {
    const limbs = [`arm-${data.arm}`, data.leg ?? 'leg-boot'].filter((id) => !kit.has(id));
    problems.push(...needsNumbers(part, 'shoulder', 2), ...limbs.map((id) => `the kit has no limb "${id}"`));
  }
  if (slot === 'arm' && !layers.has('hand')) problems.push('needs the layer "hand"');
  if (slot === 'weapon' || slot === 'off') {
    if (data.hand !== 'lead' && data.hand !== 'rear') problems.push('data-hand must be "lead" or "rear"');
    problems.push(...needsNumbers(part, 'angle', 1));
  }
  return problems;
}

function partProblems(id: string, part: Part, kit: ReadonlyMap<string, Part>): string[] {
  const [slot = ''] = id.split('-');
  return [
    ...(part.layers.size > 0 ? [] : ['has no layer']),
    ...markupProblems(part.markup),
    ...(CREATURE_SLOTS.includes(slot) ? creatureProblems(part) : keeperProblems(slot, part, kit)),
  ];
}

/** A group that is never closed takes the parts after it along, so only the first that is lost is named. */
function unreadParts(sheet: string): string[] {
  const read = new Set(groupsOf(sheet).map(({ id }) => id));
  const lost = [...sheet.matchAll(/<g id="([^"]*)"/g)].map(([, id = '']) => id).find((id) => !read.has(id));
  return lost === undefined ? [] : [fault('part', lost, 'the <g> tags in or before it do not pair up')];
}

export function kitFaults(sheets: Sheets): string[] {
  const texts = Object.values(sheets);
  const kit = partsOf(texts);
  const ids = texts.flatMap(groupsOf).map(({ id }) => id);
  return [
    ...texts.flatMap(unreadParts),
    ...ids.filter((id, index) => ids.indexOf(id) < index).map((id) => fault('part', id, 'is drawn twice')),
    ...[...kit].flatMap(([id, part]) =>
      partProblems(id, part, kit).map((problem) => fault('part', id, problem)),
    ),
  ];
}
