// Runs a battle that the page did not see, under the rules that fought it.
import { fieldsOf, type BattleSpec, type MeterRow } from '#sim/battle/index.ts';

const SLICE_MS = 12;

const reruns = new WeakMap<BattleSpec, Promise<MeterRow[] | null>>();

/** Null if the site no longer has those rules. It rejects if they do not load. */
export function rowsOf(spec: BattleSpec): Promise<MeterRow[] | null> {
  const rows = reruns.get(spec) ?? rerun(spec);
  reruns.set(spec, rows);
  return rows;
}

async function rerun(spec: BattleSpec): Promise<MeterRow[] | null> {
  const { loadRulesOf } = await import('#web/features/workshop/replays/viewer/load-rules.ts');
  const rules = await loadRulesOf(spec.rules);
  if (!rules) return null;
  const rows: MeterRow[] = [];
  for (const { fieldId } of fieldsOf(spec)) {
    const analysis = rules.analyseBattle(spec, fieldId);
    for (let sliceEnd = 0; analysis.step();) {
      if (performance.now() < sliceEnd) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    rows.push(...analysis.figures().rows);
  }
  return rows;
}
