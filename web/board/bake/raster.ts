import type { Box } from '#web/lib/art/sheet.ts';
import { svgDocument, svgUrl } from '#web/lib/art/svg.ts';

export type Pen = CanvasRenderingContext2D;

export function createPen(width: number, height: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas');
  return pen;
}

/** Safari counts a canvas against its budget until it is emptied. */
export function releasePen({ canvas }: Pen): void {
  canvas.width = canvas.height = 0;
}

export async function rasterise(box: Box, markup: string, density: number): Promise<Pen> {
  const image = new Image();
  image.src = svgUrl(svgDocument(box, markup, density));
  try {
    await image.decode();
    const pen = createPen(image.width, image.height);
    pen.drawImage(image, 0, 0);
    return pen;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The bounds of each drawing, without strokes. */
export function measure(drawings: readonly string[]): Box[] {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.style.position = 'fixed';
  svg.style.visibility = 'hidden';
  svg.innerHTML = drawings.map((markup) => `<g>${markup}</g>`).join('');
  document.body.append(svg);
  const boxes = [...svg.querySelectorAll<SVGGElement>(':scope > g')].map((group) => group.getBBox());
  svg.remove();
  return boxes;
}

export const grow = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});
