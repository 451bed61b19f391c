/** A rule that the room has broken. */
export class Breach extends Error {}

export function demand(holds: boolean, rule: string, detail = ''): asserts holds {
  if (!holds) throw new Breach(`It does not hold that ${rule}${detail && `: ${detail}`}`);
}
