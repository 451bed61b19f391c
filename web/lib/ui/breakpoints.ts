/** Style sheets write these as `@media (--phone)`, and vite.config.ts fills them in. Scripts use media.ts. */
export const BREAKPOINTS = {
  /** A phone on its side, which is how a match is played. */
  phone: '(height < 560px)',
  'small-phone': '(height < 330px)',
  'below-xs': '(width < 560px)',
  'below-s': '(width < 700px)',
  'below-m': '(width < 760px)',
  'below-l': '(width < 800px)',
  'below-xl': '(width < 1100px)',
  squarish: '(aspect-ratio < 7 / 4)',
  ultrawide: '(aspect-ratio >= 21 / 10)',
} as const;

/** Throws on an unknown name, which a browser would take for a query that never matches. */
export function expandBreakpoints(query: string): string {
  const conditions: Record<string, string | undefined> = BREAKPOINTS;
  return query.replace(/\(--([\w-]+)\)/g, (_match, name: string) => {
    const condition = conditions[name];
    if (!condition) throw new Error(`No breakpoint is named --${name}`);
    return condition;
  });
}
