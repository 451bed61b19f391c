// Small signs that are drawn with canvas calls on first need: chips, icons, rings, bars and digits.
import interfaceIcons from 'virtual:icons/interface';
import type { Element } from '#sim/battle/index.ts';
import { TIER_NUMERALS } from '#web/features/match/looks.ts';
import { CROWN, GOLD, INK } from '#web/lib/art/paint.ts';
import { seatLook } from '#web/lib/art/seats.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { iconPath } from '#web/lib/icons/content.ts';
import { ICON_SIZE } from '#web/lib/icons/size.ts';
import { COLOURS, ELEMENT_COLOURS, NUMBER_COLOURS, TIER_COLOURS, type NumberKind } from '../colours.ts';
import { DIGIT_SIZE } from '../type-metrics.ts';
import type { Atlas, Stamp } from './atlas.ts';
import type { Pen } from './raster.ts';

const FAMILY = '"Barlow Semi Condensed", "Arial Narrow", sans-serif';
const RING_STEPS = 20;
const NUMBER_SIGNS: Partial<Record<NumberKind, string>> = {
  arts: 'M0-10L3-3L10 0L3 3L0 10L-3 3L-10 0L-3-3Z',
  true: 'M0-8L7 0L0 8L-7 0Z',
  elemental: 'M0-9Q9 2 5 6T-5 6T0-9Z',
  heal: 'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5Z',
};

/** The site's style sheet declares the faces. A missing one leaves the fallback in its place. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(['800', 'italic 800'].map((style) => document.fonts.load(`${style} 16px ${FAMILY}`)));

const square = (reach: number): Box => ({ x: -reach, y: -reach, width: 2 * reach, height: 2 * reach });
const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** A filled path with an ink edge of `edge` units outside it. */
function shape(pen: Pen, data: string, fill: string, edge = 1.4): void {
  const path = new Path2D(data);
  pen.lineJoin = 'round';
  pen.lineWidth = 2 * edge;
  pen.strokeStyle = INK;
  pen.stroke(path);
  pen.fillStyle = fill;
  pen.fill(path);
}

function icon(pen: Pen, data: string, size: number, fill: string): void {
  pen.translate(-size / 2, -size / 2);
  pen.scale(size / ICON_SIZE, size / ICON_SIZE);
  pen.fillStyle = fill;
  pen.fill(new Path2D(data));
}

/** Clockwise from the top. */
function arc(pen: Pen, radius: number, width: number, colour: string, share = 1): void {
  pen.beginPath();
  pen.arc(0, 0, radius, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

function coin(pen: Pen): void {
  shape(pen, circle(11), GOLD, 1.8);
  arc(pen, 8, 1.4, '#b9781c');
  shape(pen, 'M0-5.5L4 0L0 5.5L-4 0Z', '#fff6c8', 0.6);
}

export class Badges {
  private readonly atlas: Atlas;
  private readonly stamps = new Map<string, Stamp>();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
  }

  chip(tier: number, elite: boolean): Stamp {
    return this.once(`chip ${tier} ${elite}`, square(21), (pen) => {
      if (elite) shape(pen, CROWN, GOLD);
      shape(pen, 'M-9.5-7.5H9.5V6L0 10.5L-9.5 6Z', TIER_COLOURS[tier - 1] ?? COLOURS.paper);
      pen.font = `800 13px ${FAMILY}`;
      pen.textAlign = 'center';
      pen.fillStyle = INK;
      pen.fillText(TIER_NUMERALS[tier] ?? '', 0, 4.8);
    });
  }

  /** The copies in a stack of summons. */
  stack(count: number): Stamp {
    return this.once(`stack ${count}`, square(15), (pen) => {
      shape(pen, circle(12), COLOURS.paper);
      pen.font = `800 16px ${FAMILY}`;
      pen.textAlign = 'center';
      pen.fillStyle = INK;
      pen.fillText(`×${count}`, 0, 5.5);
    });
  }

  /** How many of a kind the coming wave holds. */
  headcount(count: number): Stamp {
    const reach = 4 * String(count).length;
    return this.once(
      `headcount ${count}`,
      { x: -reach - 12, y: -12, width: 2 * reach + 24, height: 24 },
      (pen) => {
        shape(pen, `M${-reach}-9H${reach}a9 9 0 0 1 0 18H${-reach}a9 9 0 0 1 0-18Z`, COLOURS.paper);
        pen.font = `800 17px ${FAMILY}`;
        pen.textAlign = 'center';
        pen.fillStyle = INK;
        pen.fillText(`×${count}`, 0, 6);
      },
    );
  }

  /** A loose item, as a medal in its tier's colour. A merged one has a rayed gold rim. */
  item(id: string, tier: number, merged: boolean): Stamp {
    return this.once(`item ${id} ${merged}`, square(40), (pen) => {
      if (merged)
        shape(pen, 'M0-37L11-26H26V-11L37 0L26 11V26H11L0 37L-11 26H-26V11L-37 0L-26-11V-26H-11Z', GOLD, 2);
      shape(pen, circle(28), TIER_COLOURS[tier - 1] ?? COLOURS.brass, 2);
      shape(pen, circle(22.5), COLOURS.night, 1);
      icon(pen, iconPath('item', id), 33, COLOURS.lamp);
    });
  }

  /** A worn item. A merged one has rays, as it has when loose. */
  pip(id: string, merged: boolean): Stamp {
    return this.once(`pip ${id} ${merged}`, square(15), (pen) => {
      if (merged) shape(pen, 'M0-12L4-8H8V-4L13 0L8 4V8H4L0 12L-4 8H-8V4L-13 0L-8-4V-8H-4Z', GOLD);
      else shape(pen, 'M-8-8H8V8H-8Z', COLOURS.paper);
      icon(pen, iconPath('item', id), 14, INK);
    });
  }

  emblem(seat: number): Stamp {
    const { colour, emblem } = seatLook(seat);
    return this.once(`emblem ${seat}`, square(13), (pen) => {
      pen.scale(0.88, 0.88);
      shape(pen, emblem, colour, 2);
    });
  }

  /** What an operator stands on when the field is shared. */
  seatRing(seat: number): Stamp {
    const { colour } = seatLook(seat);
    return this.once(`ring ${seat}`, { x: -40, y: -26, width: 80, height: 52 }, (pen) => {
      pen.beginPath();
      pen.ellipse(0, 0, 34, 20, 0, 0, 2 * Math.PI);
      pen.fillStyle = `${colour}70`;
      pen.fill();
      for (const [style, width] of [
        [INK, 7],
        [colour, 4.4],
      ] as const) {
        pen.strokeStyle = style;
        pen.lineWidth = width;
        pen.stroke();
      }
    });
  }

  /** A coin in a gunsight. */
  bounty(): Stamp {
    return this.once('bounty', square(20), (pen) => {
      shape(pen, 'M-2-17h4v34h-4ZM-17-2h34v4h-34Z', COLOURS.enemyHp);
      coin(pen);
    });
  }

  /** A pin with a bullseye. */
  target(): Stamp {
    return this.once('target', square(22), (pen) => {
      shape(pen, `M-7 9L0 19L7 9Z${circle(12)}`, COLOURS.frost, 2);
      arc(pen, 7.5, 2.6, INK);
      arc(pen, 1.5, 3, INK);
    });
  }

  coin(): Stamp {
    return this.once('coin', square(14), coin);
  }

  paw(): Stamp {
    const toes = [
      [-8, -2],
      [-3.2, -7.5],
      [3.2, -7.5],
      [8, -2],
    ].map(([x, y]) => `M${x} ${y}m-2.8 0a2.8 3.4 0 1 0 5.6 0a2.8 3.4 0 1 0-5.6 0`);
    return this.once('paw', square(14), (pen) =>
      shape(pen, `M0-1Q5 0 7 7Q6 11 0 9Q-6 11-7 7Q-5 0 0-1Z${toes.join('')}`, COLOURS.paper, 2),
    );
  }

  bond(id: string): Stamp {
    return this.once(`bond ${id}`, square(17), (pen) => {
      shape(pen, circle(14), COLOURS.night);
      arc(pen, 13, 2, COLOURS.brass);
      icon(pen, iconPath('bond', id), 19, COLOURS.lamp);
    });
  }

  /** Helpful statuses are round, harmful ones are diamonds. */
  status(name: string, helpful: boolean): Stamp {
    return this.once(`status ${name}`, square(14), (pen) => {
      if (helpful) shape(pen, circle(9.5), COLOURS.helpful);
      else shape(pen, 'M0-12L12 0L0 12L-12 0Z', COLOURS.harmful);
      icon(pen, iconPath('status', name), 13, COLOURS.white);
    });
  }

  gauge(element: Element, share: number): Stamp {
    const step = Math.ceil(share * RING_STEPS);
    return this.once(`gauge ${element} ${step}`, square(13), (pen) => {
      shape(pen, circle(10), INK);
      arc(pen, 9, 2.4, ELEMENT_COLOURS[element], step / RING_STEPS);
      icon(pen, iconPath('element', element), 12, ELEMENT_COLOURS[element]);
    });
  }

  countdown(share: number): Stamp {
    const step = Math.round(share * RING_STEPS);
    return this.once(`countdown ${step}`, square(22), (pen) => {
      shape(pen, circle(19), INK);
      arc(pen, 17, 3.5, COLOURS.empty);
      arc(pen, 17, 3.5, COLOURS.lamp, step / RING_STEPS);
    });
  }

  /** What a knocked-out operator still waits for. */
  waiting(name: 'dp' | 'wait'): Stamp {
    return this.once(name, square(12), (pen) => icon(pen, interfaceIcons[name], 22, COLOURS.sp));
  }

  /** Stands in for a figure whose picture is late. */
  pawn(): Stamp {
    return this.once('pawn', { x: -28, y: -92, width: 56, height: 96 }, (pen) => {
      shape(pen, 'M-24 0Q-22-34-10-50H10Q22-34 24 0Z', COLOURS.paper, 2.4);
      pen.translate(0, -68);
      shape(pen, circle(20), COLOURS.paper, 2.4);
    });
  }

  /** A ring of radius 50, for a blast on the ground. */
  shock(colour: string): Stamp {
    return this.once(`shock ${colour}`, square(52), (pen) => {
      arc(pen, 48, 3, colour);
      pen.globalAlpha = 0.3;
      arc(pen, 41, 12, colour);
    });
  }

  /** To be stretched into a line. */
  cord(colour: string): Stamp {
    return this.once(`cord ${colour}`, { x: 0, y: -4, width: 64, height: 8 }, (pen) =>
      shape(pen, 'M-4-1.8H68V1.8H-4Z', colour),
    );
  }

  sight(colour: string): Stamp {
    return this.once(`sight ${colour}`, square(20), (pen) => {
      arc(pen, 12, 6, INK);
      shape(pen, 'M-1.5-18h3v11h-3ZM-1.5 7h3v11h-3ZM-18-1.5h11v3h-11ZM7-1.5h11v3h-11Z', colour);
      arc(pen, 12, 3, colour);
    });
  }

  /** It points right. */
  arrowhead(): Stamp {
    return this.once('arrowhead', square(12), (pen) => shape(pen, 'M-7-8L9 0L-7 8L-3 0Z', COLOURS.abyss, 2));
  }

  /** A plain block, to be stretched into a bar. */
  swatch(colour: string): Stamp {
    const stamp = this.once(colour, { x: 0, y: 0, width: 64, height: 8 }, (pen) => {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 64, 8);
    });
    stamp.colour = colour;
    return stamp;
  }

  digit(digit: string, kind: NumberKind): Stamp {
    return this.once(kind + digit, square(16), (pen) => {
      pen.font = `italic 800 ${DIGIT_SIZE}px ${FAMILY}`;
      pen.textAlign = 'center';
      pen.lineJoin = 'round';
      pen.lineWidth = 5;
      pen.strokeStyle = INK;
      pen.strokeText(digit, -1, 10.5);
      pen.fillStyle = NUMBER_COLOURS[kind];
      pen.fillText(digit, -1, 10.5);
    });
  }

  /** The shape before a number, which tells its kind without colour. Physical has none. */
  sign(kind: NumberKind): Stamp | null {
    const data = NUMBER_SIGNS[kind];
    return data ? this.once(kind, square(14), (pen) => shape(pen, data, NUMBER_COLOURS[kind], 2.5)) : null;
  }

  private once(key: string, box: Box, paint: (pen: Pen) => void): Stamp {
    let stamp = this.stamps.get(key);
    if (!stamp) this.stamps.set(key, (stamp = this.atlas.draw(box, paint)));
    return stamp;
  }
}
