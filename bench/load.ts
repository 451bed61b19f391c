// What a first and a second visit download, against the budgets. It builds the site, and needs a Chromium.
import { execFileSync } from 'node:child_process';
import type { Downloads, Visit } from './load-visit.ts';
import type { Outcome } from './measure.ts';
import { runInOwnProcess } from './own-process.ts';

const KB = 1000;
const BUDGETS = { title: 150 * KB, battle: 715 * KB };
const GOALS = { title: 150 * KB, battle: 650 * KB };
/** The page and the API are asked for at every visit. */
const LIVE = /^\/($|api\/)/;

const inKb = (bytes: number): string => `${(bytes / KB).toFixed(1)} KB`;

export function faultsOf(visit: Visit): string[] {
  return [
    ...(['title', 'battle'] as const)
      .filter((stage) => visit[stage] > BUDGETS[stage])
      .map((stage) => `the ${stage} takes ${inKb(visit[stage])}, over its ${inKb(BUDGETS[stage])}`),
    ...visit.foreign.map((url) => `${url} is on another host`),
  ].map((fault) => `${visit.language}: ${fault}`);
}

export function run(): Outcome {
  execFileSync(process.execPath, ['tools/build.ts'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const { visits, refetched } = runInOwnProcess<Downloads>('load-visit.ts');
  const faults = [
    ...visits.flatMap(faultsOf),
    ...refetched.filter((path) => !LIVE.test(path)).map((path) => `a second visit fetches ${path} again`),
  ];
  if (faults.length > 0) throw new Error(faults.join('; '));
  const lines = visits.map(
    ({ language, title, lobby, battle }) =>
      `${language} ${inKb(title)} to a usable title, ${inKb(lobby)} to the lobby and its backdrop, ${inKb(battle)} to the first battle`,
  );
  const summary = [
    ...lines,
    ...(['title', 'battle'] as const).map(
      (stage) => `the ${stage}'s limit is ${inKb(BUDGETS[stage])} and its goal ${inKb(GOALS[stage])}`,
    ),
    `a second visit fetches ${refetched.join(', ')} and the socket`,
    'no request to another host',
  ];
  return { figures: { visits, refetched }, summary: summary.join('; ') };
}
