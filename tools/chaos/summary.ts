import { PHASES } from '#sim/match/views/view-types.ts';
import { CASES } from './cases.ts';
import { FAULTS } from './plan.ts';
import type { SeedReport } from './run-seed.ts';

export interface Summary {
  seeds: number;
  steps: number;
  /** How many seeds reached each. */
  phases: Record<string, number>;
  /** How often each struck. */
  faults: Record<string, number>;
  /** How often each arose. */
  cases: Record<string, number>;
  missed: string[];
  failures: { seed: number; failure: string }[];
}

export function summarise(reports: readonly SeedReport[]): Summary {
  function tally(kind: 'phases' | 'faults' | 'cases', names: readonly string[]): Record<string, number> {
    const seen = reports.flatMap((report): string[] => report[kind]);
    return Object.fromEntries(names.map((name) => [name, seen.filter((one) => one === name).length]));
  }
  const phases = tally('phases', PHASES);
  const faults = tally('faults', FAULTS);
  const cases = tally('cases', CASES);
  return {
    seeds: reports.length,
    steps: reports.reduce((total, { steps }) => total + steps, 0),
    phases,
    faults,
    cases,
    missed: Object.entries({ ...phases, ...faults, ...cases }).flatMap(([name, count]) =>
      count === 0 ? name : [],
    ),
    failures: reports.flatMap(({ seed, failure }) => (failure ? { seed, failure } : [])),
  };
}

const table = (title: string, counts: Record<string, number>): string[] => [
  title,
  ...Object.entries(counts).map(([name, count]) => `  ${name.padEnd(18)}${String(count).padStart(7)}`),
];

export function formatSummary({ seeds, steps, phases, faults, cases, failures }: Summary): string {
  return [
    ...table('Seeds that reached each phase', phases),
    ...table('Times that each fault struck', faults),
    ...table('Times that each case arose', cases),
    ...failures.map(
      ({ seed, failure }) =>
        `Seed ${seed} failed at ${failure}\n  Run it alone: npm run chaos -- --seed ${seed}`,
    ),
    `${seeds - failures.length} of ${seeds} seeds passed, in ${steps} steps.`,
  ].join('\n');
}
