import type { Box } from './sheet.ts';

export const place = (x: number, y: number, markup: string, more = ''): string =>
  `<g transform="translate(${x} ${y}) ${more}">${markup}</g>`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** A fixed stand-in for a random number in [0, 1), so that a picture is the same each time. */
export const scatter = (index: number, salt: number): number =>
  Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;

/** A whole SVG file that shows `box` at `density` pixels a unit. */
export function svgDocument({ x, y, width, height }: Box, markup: string, density = 1): string {
  const size = `width="${Math.round(width * density)}" height="${Math.round(height * density)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}">${markup}</svg>`;
}

export const svgUrl = (svg: string): string =>
  URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));

const urls = new Map<string, string>();

export function cachedUrl(key: string, draw: () => string): string {
  let url = urls.get(key);
  if (!url) urls.set(key, (url = svgUrl(draw())));
  return url;
}
