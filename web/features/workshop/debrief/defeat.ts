// By how much a match was lost, and why. A cause is given only if its figure passes a bar.
import { fieldsOf, sum, type Leak } from '#sim/battle/index.ts';
import { text, type Text } from '#sim/text.ts';
import type { Loss } from '#web/features/debrief/losses.ts';
import type { RoundRecord } from '#web/features/meter/battle-log.svelte.ts';
import { leakReport, type Measured } from './leak-report.ts';
import { absorbedBy, percent, reasonText, type Reason } from './reasons.ts';

const MOST_CAUSES = 3;
/** The least share that is worth a line: of LP, damage, the fight's time, operators, and funds. */
const BARS = { leaks: 0.1, overtime: 0.25, armour: 0.2, reach: 0.3, fallen: 0.25, unspent: 0.1 };
/** Against the leader, LP that the waves took only shortened the fight. */
const EARLIER_LP_WEIGHT = 0.5;
/** Overtime is how any slow fight ends, so whatever made it slow comes first. */
const PACE_WEIGHT = 0.3;

export interface Evidence {
  /** Up to the round that was lost, oldest first. */
  records: readonly RoundRecord[];
  /** Whose defeat it is. Null for the whole team's. */
  seat: number | null;
  /** Its losses, the last round's included, each with its fields. */
  losses: readonly { loss: Loss; fields: readonly Measured[] }[];
  /** The viewer's funds. */
  spent: number;
}

interface Cause {
  text: Text;
  /** Roughly, the share of what the player had that it wasted. */
  weight: number;
}

const cause = (share: number, bar: number, words: Text, weight = share): Cause[] =>
  share >= bar ? [{ text: words, weight }] : [];

/** `nameAt` is for a team, whose margin is the viewer's own if they fell last, and else the closest. */
export function marginOf(last: RoundRecord, viewer: number | null, nameAt: (seat: number) => string): Text {
  const poolMax = last.specs[0]?.boss?.poolMax;
  if (last.leader && poolMax) {
    // Rounded down, since 100% would be a win. Under 1% it has decimals, since 0% would be no hit at all.
    const dealt = (100 * (poolMax - last.leader.hpLeft)) / poolMax;
    const scale = dealt < 1 ? 100 : 1;
    return text('ui.debrief.margin.leader', { percent: Math.floor(dealt * scale) / scale });
  }
  const fallen = last.seats
    .filter(({ lp, loss }) => loss >= lp)
    .sort((a, b) => a.loss - a.lp - (b.loss - b.lp));
  const closest = fallen.find(({ seat }) => seat === viewer) ?? fallen[0];
  const { round } = last;
  if (!closest) return text('ui.debrief.margin.round', { round });
  const figures = { round, loss: closest.loss, lp: closest.lp };
  return closest.seat === viewer
    ? text('ui.debrief.margin.own', figures)
    : text('ui.debrief.margin.other', { ...figures, name: nameAt(closest.seat) });
}

/** One for each reason, over the rounds of `losses`. */
function leakCauses(losses: Evidence['losses'], lpInAll: number, weight: number): Cause[] {
  const byReason = new Map<Reason, { lp: number; rounds: Set<number>; leaks: Leak[] }>();
  for (const { loss, fields } of losses) {
    for (const { reason, lp, leaks } of leakReport(loss, fields).groups) {
      if (lp === 0) continue;
      const tally = byReason.get(reason) ?? { lp: 0, rounds: new Set(), leaks: [] };
      tally.lp += lp;
      tally.rounds.add(loss.record.round);
      tally.leaks.push(...leaks);
      byReason.set(reason, tally);
    }
  }
  return [...byReason].flatMap(([reason, { lp, rounds, leaks }]) => {
    const words = text('ui.debrief.cause.leaks', {
      lp,
      count: rounds.size,
      rounds: [...rounds].map((round) => text('ui.debrief.number', { number: round })),
      why: reasonText(reason, leaks),
    });
    return cause(lp / lpInAll, BARS.leaks, words, (weight * lp) / lpInAll);
  });
}

function leaderCauses({ loss, fields }: Evidence['losses'][number]): Cause[] {
  const fires = fields.flatMap(({ figures }) => figures.leader ?? []);
  const present = sum(fires, ({ ticks }) => sum(Object.values(ticks), Number));
  const safe = present && 1 - sum(fires, ({ ticks }) => ticks.open) / present;
  const { overtimeLp } = leakReport(loss, fields);
  const { specs, leader } = loss.record;
  const pool = specs[0]?.boss?.poolMax ?? 0;
  const perSecond = (damage: number): number => damage / (fields[0]?.figures.seconds ?? Infinity);
  const pace = text('ui.debrief.cause.pace', {
    dealt: Math.floor(perSecond(pool - (leader?.hpLeft ?? 0))),
    needed: Math.ceil(perSecond(pool)),
  });
  return [
    ...(['def', 'res'] as const).flatMap((armour) => {
      const share = absorbedBy(armour, fires);
      return cause(share, BARS.armour, text(`ui.debrief.cause.${armour}`, { percent: percent(share) }));
    }),
    ...cause(safe, BARS.reach, text('ui.debrief.cause.reach', { percent: percent(safe) })),
    ...cause(overtimeLp / loss.lp, BARS.overtime, pace, PACE_WEIGHT),
    ...leakCauses([{ loss, fields }], loss.lp, EARLIER_LP_WEIGHT),
  ];
}

/** Of the last battle: the operators that fell in its first half, and the places that had none. */
function boardCauses(record: RoundRecord, fields: readonly Measured[], seat: number | null): Cause[] {
  const own = fields.filter(({ spec }) => spec.kind !== 'unite');
  const boards = own.flatMap(({ spec, fieldId }) =>
    fieldsOf(spec).flatMap((field) => (field.fieldId === fieldId ? field.players : [])),
  );
  const total = sum(boards, ({ units }) => units.length);
  const early = own.flatMap(
    ({ figures }) => figures.fallenAt?.filter((at) => at <= figures.seconds / 2) ?? [],
  );
  const seconds = Math.ceil(Math.max(0, ...early));
  const fallen = text('ui.debrief.cause.fallen', { count: early.length, total, seconds });

  const fielded = boards.find((board) => board.seat === seat)?.units.length ?? Infinity;
  const places = record.seats.find((each) => each.seat === seat)?.places ?? 0;
  // Nobody can afford a full board in the first rounds.
  const lacking = Math.min(places, record.round) - fielded;
  const empty = text('ui.debrief.cause.empty', { count: places - fielded, places, round: record.round });
  return [
    ...cause(early.length / (total || 1), BARS.fallen, fallen),
    ...(lacking > 0 ? [{ text: empty, weight: (2 * lacking) / Math.min(places, record.round) }] : []),
  ];
}

function fundsCause({ records, spent }: Evidence): Cause[] {
  const funds = sum(records, ({ unspent }) => unspent);
  const share = funds && funds / (funds + spent);
  return cause(
    share,
    BARS.unspent,
    text('ui.debrief.cause.unspent', { funds, total: funds + spent }),
    2 * share,
  );
}

/** The weightiest first. */
export function causesOf(evidence: Evidence): Text[] {
  const { losses, records, seat } = evidence;
  const waves = losses.filter(({ loss }) => !loss.record.leader);
  const leader = losses.find(({ loss }) => loss.record.leader);
  const last = losses.at(-1)?.loss.record;
  const lastFields = losses.flatMap(({ loss, fields }) => (loss.record === last ? fields : []));
  const lpInAll = sum(records[0]?.seats ?? [], (each) => (each.seat === (seat ?? each.seat) ? each.lp : 0));
  return [
    ...(leader ? leaderCauses(leader) : []),
    ...leakCauses(waves, lpInAll || Infinity, leader ? EARLIER_LP_WEIGHT : 1),
    ...(last ? boardCauses(last, lastFields, seat) : []),
    ...fundsCause(evidence),
  ]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CAUSES)
    .map((each) => each.text);
}
