import type { RoundRecord } from '../meter/battle-log.svelte.ts';

/** LP that a round took. */
export interface Loss {
  record: RoundRecord;
  /** Null for the team, in a leader round. */
  seat: number | null;
  lp: number;
}

/** Of one seat, or with null of all. */
export function lossesIn(record: RoundRecord, wanted: number | null): Loss[] {
  const brought = record.specs[0]?.boss?.teamLp ?? 0;
  const losses = record.leader
    ? [{ record, seat: null, lp: brought - record.leader.lpLeft }]
    : record.seats
        .filter(({ seat }) => seat === (wanted ?? seat))
        .map(({ seat, lp, loss }) => ({ record, seat, lp: Math.min(lp, loss) }));
  return losses.filter(({ lp }) => lp > 0);
}
