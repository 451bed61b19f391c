// What leaked in a round that cost LP, from its battles run again.
import { fieldsOf, overtimeCost, sum, type BattleSpec, type Figures, type Leak } from '#sim/battle/index.ts';
import type { Loss } from '#web/features/debrief/losses.ts';
import { reasonOf, type Reason } from './reasons.ts';

export interface Site {
  spec: BattleSpec;
  fieldId: string;
}

export type Measured = Site & { figures: Figures };

/** Leaks of one enemy, for one reason, on one field. */
export interface LeakGroup extends Site {
  enemyKey: string;
  reason: Reason;
  /** The earliest first. */
  leaks: Leak[];
  /** Its part of the loss. A unite's groups have none, as they are the same enemies again. */
  lp: number;
}

export interface LeakReport {
  /** The costliest first, and a unite's last. */
  groups: LeakGroup[];
  overtimeLp: number;
}

/** The fields that account for a loss: the seat's own and the unite, or all of a leader round. */
export function sitesOf({ record, seat }: Pick<Loss, 'record' | 'seat'>): Site[] {
  return record.specs.flatMap((spec) =>
    fieldsOf(spec)
      .filter(({ players }) => spec.kind !== 'normal' || players.some((player) => player.seat === seat))
      .map(({ fieldId }) => ({ spec, fieldId })),
  );
}

const lpOf = ({ lp = 1 }: Leak): number => lp;

/** Leaks pay for the loss in turn, until it is met. After a unite, those that got through it too go first. */
function chargesOf(leaks: readonly Leak[], through: readonly Leak[], lp: number): Map<Leak, number> {
  const first = new Set<Leak>();
  for (const { enemyKey } of through) {
    const same = leaks.find((leak) => leak.enemyKey === enemyKey && !first.has(leak));
    if (same) first.add(same);
  }
  const charges = new Map<Leak, number>();
  let left = lp;
  for (const leak of new Set([...first, ...leaks])) {
    const charge = Math.min(left, lpOf(leak));
    charges.set(leak, charge);
    left -= charge;
  }
  return charges;
}

function groupsOf({ spec, fieldId }: Site, leaks: readonly Leak[], charges: Map<Leak, number>): LeakGroup[] {
  const groups = new Map<string, LeakGroup>();
  for (const leak of leaks) {
    const { enemyKey } = leak;
    const reason = reasonOf(leak);
    const key = `${enemyKey} ${reason}`;
    const group = groups.get(key) ?? { spec, fieldId, enemyKey, reason, leaks: [], lp: 0 };
    group.leaks.push(leak);
    group.lp += charges.get(leak) ?? 0;
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** `fields` are the loss's sites, measured. */
export function leakReport({ seat, lp }: Loss, fields: readonly Measured[]): LeakReport {
  const own = fields.filter(({ spec }) => spec.kind !== 'unite');
  const unite = fields.find(({ spec }) => spec.kind === 'unite');
  const playerId = own[0]?.spec.players.find((player) => player.seat === seat)?.playerId;
  const through = unite?.figures.leaks.filter((leak) => leak.leaker === playerId && lpOf(leak) > 0) ?? [];
  const leaksOn = ({ figures }: Measured): Leak[] => figures.leaks.filter((leak) => lpOf(leak) > 0);
  const leaks = own.flatMap(leaksOn).sort((a, b) => a.time - b.time);
  const charges = chargesOf(leaks, through, lp);
  const overtime = own[0]?.spec.boss ? overtimeCost(own[0].figures.seconds) : 0;
  return {
    groups: [
      ...own
        .flatMap((field) => groupsOf(field, leaksOn(field), charges))
        .sort((a, b) => b.lp - a.lp || b.leaks.length - a.leaks.length),
      ...(unite ? groupsOf(unite, through, charges) : []),
    ],
    overtimeLp: Math.min(overtime, lp - sum([...charges.values()], Number)),
  };
}
