/**
 * The two numbers of "2/3": a bond's members, and the tier that they count towards. An active bond stops at its top
 * tier. One that too many members have switched off shows them all, since that is why it is off.
 */
export function bondProgress(
  count: number,
  thresholds: readonly number[],
  active: boolean,
): { members: number; next: number } {
  const next = thresholds.find((threshold) => threshold > count) ?? Math.max(...thresholds);
  return { members: active ? Math.min(count, next) : count, next };
}
