export interface Series {
  name: string;
  colour: string;
  /** Path data within 10 units of the origin. */
  marker: string;
  dash: string;
  /** Null leaves a gap. */
  values: readonly (number | null)[];
}

/** The least of 1, 2, 5, 10, 20 and so on that divides `span` into no more than `parts`. */
export function roundStep(span: number, parts: number): number {
  const least = Math.max(1, span / parts);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** SVG path data, with a gap for each null. */
export const pathThrough = (points: readonly ({ x: number; y: number } | null)[]): string =>
  points
    .map((point, index) => (point ? `${points[index - 1] ? 'L' : 'M'}${point.x} ${point.y}` : ''))
    .join('');
