// Plates of words in the player's language, drawn on first need. Their unit is a CSS pixel of a phone.
import { INK } from '#web/lib/art/paint.ts';
import { SIGILS } from '#web/lib/art/sigils.ts';
import { currentLanguage, hasText, t, word } from '#web/lib/text/translator.ts';
import type { ShownSkill } from '../battle/skill-looks.ts';
import { COLOURS } from '../colours.ts';
import type { Atlas, Stamp } from './atlas.ts';
import { createPen, releasePen, type Pen } from './raster.ts';

interface Sign {
  /** A path about 32 units across. */
  shape: string;
  colour: string;
}

interface Design {
  words: string;
  signs: readonly Sign[];
  fill: string;
  rim: string;
  radius: number;
}

export const POINTER_LENGTH = 10;
const TYPE_SIZE = 13;
const PLATE = { height: 22, padding: 6, signPitch: 16, signScale: 0.42, baseline: 15.5, mostWidth: 250 };
const PIXELS_A_UNIT = 2;
const WARNING: Sign = { shape: 'M0-17L18 15H-18ZM-2.5-5V4H2.5V-5ZM-2.5 7V12H2.5V7Z', colour: COLOURS.white };

/** The page's own list, which has each script's system fonts. */
const font = (): string =>
  `800 ${TYPE_SIZE}px ${getComputedStyle(document.documentElement).getPropertyValue('--font-ui')}`;

function widthOf(words: string): number {
  const pen = createPen(1, 1);
  pen.font = font();
  const { width } = pen.measureText(words);
  releasePen(pen);
  return width;
}

function paintPlate(pen: Pen, { words, signs, fill, rim, radius }: Design, width: number): void {
  for (const [inset, colour] of [INK, rim, rim, fill].entries()) {
    pen.beginPath();
    pen.roundRect(inset, inset, width - 2 * inset, PLATE.height - 2 * inset, Math.max(0, radius - inset));
    pen.fillStyle = colour;
    pen.fill();
  }
  const left = PLATE.padding + signs.length * PLATE.signPitch;
  pen.font = font();
  pen.fillStyle = COLOURS.white;
  pen.fillText(words, left, PLATE.baseline, width - left - PLATE.padding);
  signs.forEach(({ shape, colour }, index) => {
    pen.save();
    pen.translate(PLATE.padding - 1 + (index + 0.5) * PLATE.signPitch, PLATE.height / 2);
    pen.scale(PLATE.signScale, PLATE.signScale);
    pen.fillStyle = colour;
    pen.fill(new Path2D(shape));
    pen.restore();
  });
}

export class Plates {
  private readonly atlas: Atlas;
  private readonly detail: number;
  private readonly stamps = new Map<string, Stamp>();

  constructor(atlas: Atlas, density: number) {
    this.atlas = atlas;
    this.detail = PIXELS_A_UNIT / density;
  }

  /** Dark and round. A skill that has no name shows its sigils alone. */
  skill({ name, look }: ShownSkill): Stamp {
    return this.plate(`${name.key} ${look.join()}`, () => ({
      words: hasText(name.key) ? word(name) : '',
      signs: look.map((family) => SIGILS[family]),
      ...{ fill: INK, rim: SIGILS[look[0]].colour, radius: PLATE.height / 2 },
    }));
  }

  /** Bright and square. */
  leak(): Stamp {
    return this.plate('leak', () => ({
      words: t('ui.board.nextLeak'),
      ...{ signs: [WARNING], fill: COLOURS.alarm, rim: COLOURS.white, radius: 2 },
    }));
  }

  /** It points down at its origin, and its base goes under the plate. */
  pointer(colour: string): Stamp {
    const top = -POINTER_LENGTH - 2;
    return this.once(colour, () =>
      this.atlas.draw(
        { x: -10, y: top, width: 20, height: 2 - top },
        (pen) => {
          const path = new Path2D(`M-8 ${top}L0 0L8 ${top}`);
          pen.lineJoin = 'round';
          pen.lineWidth = 3;
          pen.strokeStyle = INK;
          pen.stroke(path);
          pen.fillStyle = colour;
          pen.fill(path);
        },
        this.detail,
      ),
    );
  }

  private plate(key: string, designOf: () => Design): Stamp {
    return this.once(`${currentLanguage()} ${key}`, () => {
      const design = designOf();
      const wanted = 2 * PLATE.padding + design.signs.length * PLATE.signPitch + widthOf(design.words) + 1;
      const width = Math.min(PLATE.mostWidth, Math.ceil(wanted));
      const box = { x: 0, y: 0, width, height: PLATE.height };
      return this.atlas.draw(box, (pen) => paintPlate(pen, design, width), this.detail);
    });
  }

  private once(key: string, bake: () => Stamp): Stamp {
    let stamp = this.stamps.get(key);
    if (!stamp) this.stamps.set(key, (stamp = bake()));
    return stamp;
  }
}
