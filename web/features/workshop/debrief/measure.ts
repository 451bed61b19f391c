// Runs a loss's battles again under the rules that fought them, in slices between which the page goes on.
import type { BattleSpec, Figures } from '#sim/battle/index.ts';
import { remembered } from '#sim/remembered.ts';
import type { Loss } from '#web/features/debrief/losses.ts';
import { loadRulesOf } from '../replays/viewer/load-rules.ts';
import { leakReport, sitesOf, type LeakReport, type Measured, type Site } from './leak-report.ts';

const SLICE_MS = 8;

const runsOf = remembered<BattleSpec, Map<string, Promise<Figures | null>>>(() => new Map());
/** One run at a time, or many would fill every frame with their slices. */
let lastRun: Promise<unknown> = Promise.resolve();

async function run({ spec, fieldId }: Site): Promise<Figures | null> {
  const analysis = (await loadRulesOf(spec.rules))?.analyseBattle(spec, fieldId);
  if (!analysis) return null;
  for (let sliceEnd = 0; analysis.step();) {
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return analysis.figures();
}

function figuresOf(site: Site): Promise<Figures | null> {
  const byField = runsOf(site.spec);
  const earlier = byField.get(site.fieldId);
  if (earlier) return earlier;
  const figures = lastRun
    .then(() => run(site))
    .catch(() => {
      // A release's rules may load the next time.
      byField.delete(site.fieldId);
      return null;
    });
  byField.set(site.fieldId, figures);
  lastRun = figures;
  return figures;
}

/** Without the fields whose rules the site cannot run. */
export async function measure(loss: Pick<Loss, 'record' | 'seat'>): Promise<Measured[]> {
  const sites = sitesOf(loss);
  const all = await Promise.all(sites.map(figuresOf));
  return sites.flatMap((site, index) => {
    const figures = all[index];
    return figures ? { ...site, figures } : [];
  });
}

export const reportOf = async (loss: Loss): Promise<LeakReport> => leakReport(loss, await measure(loss));
