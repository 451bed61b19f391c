// Text, panels and portraits on a canvas, in the site's own colours and fonts.

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Lettering {
  size: number;
  /** A token of the style sheet, as are all colours here. */
  colour: string;
  /** The most that it may take. */
  width: number;
  face?: keyof typeof FACES;
  align?: 'left' | 'center' | 'right';
}

const FACES = {
  display: { weight: 700, token: 'font-display' },
  plain: { weight: 600, token: 'font-ui' },
  bold: { weight: 800, token: 'font-ui' },
} as const;
/** A long text is set smaller down to this share of its size, and then narrower. */
const LEAST_SCALE = 0.6;

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

const fontOf = (face: keyof typeof FACES, size: number): string =>
  `${FACES[face].weight} ${size}px ${token(FACES[face].token)}`;

/** A canvas does not wait for a font, and each script of one is a file of its own. One that fails has a fallback. */
export async function loadFonts(sample: string): Promise<void> {
  const faces = ['display', 'plain', 'bold'] as const;
  await Promise.allSettled(faces.map((face) => document.fonts.load(fontOf(face, 16), sample)));
}

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export class Brush {
  readonly #context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  /** `y` is the baseline. */
  write(words: string, x: number, y: number, lettering: Lettering): void {
    const { size, colour, width, face = 'plain', align = 'left' } = lettering;
    const context = this.#context;
    // Isolated, a right-to-left name keeps its own order of words, digits and marks.
    const isolated = `\u2068${words}\u2069`;
    context.save();
    context.font = fontOf(face, size);
    const scale = Math.min(1, width / context.measureText(isolated).width);
    context.font = fontOf(face, size * Math.max(LEAST_SCALE, scale));
    context.textAlign = align;
    context.fillStyle = token(colour);
    context.shadowColor = token('ink');
    context.shadowBlur = size / 5;
    // A name may stack marks far above and below its line.
    context.beginPath();
    context.rect(0, y - size * 1.2, context.canvas.width, size * 1.7);
    context.clip();
    context.fillText(isolated, x, y, width);
    context.restore();
  }

  fill(rect: Rect, colour: string, opacity: number, radius = 0): void {
    const context = this.#context;
    context.save();
    context.globalAlpha = opacity;
    context.fillStyle = token(colour);
    this.#trace(rect, radius);
    context.fill();
    context.restore();
  }

  /** From clear at the top to solid at the bottom. */
  fade({ x, y, width, height }: Rect, colour: string): void {
    const gradient = this.#context.createLinearGradient(0, y, 0, y + height);
    gradient.addColorStop(0, `${token(colour)}00`);
    gradient.addColorStop(1, token(colour));
    this.#context.fillStyle = gradient;
    this.#context.fillRect(x, y, width, height);
  }

  outline(rect: Rect, colour: string, thickness: number, radius: number): void {
    this.#context.strokeStyle = token(colour);
    this.#context.lineWidth = thickness;
    this.#trace(rect, radius);
    this.#context.stroke();
  }

  /** The image covers the rectangle from its middle. */
  cover(image: HTMLImageElement, rect: Rect, radius = 0): void {
    const context = this.#context;
    const scale = Math.max(rect.width / image.width, rect.height / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    context.save();
    this.#trace(rect, radius);
    context.clip();
    context.drawImage(
      image,
      rect.x + (rect.width - width) / 2,
      rect.y + (rect.height - height) / 2,
      width,
      height,
    );
    context.restore();
  }

  #trace({ x, y, width, height }: Rect, radius: number): void {
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
  }
}
