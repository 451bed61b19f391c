import { content } from '#data/index.ts';
import { RELEASES, RULES } from '#data/rules.generated.ts';
import { frozenRulesPath } from '#protocol/constants.ts';
import { groupBy } from '#sim/group-by.ts';
import { ownRules, type Replay, type RulesFor, type RulesModule } from '#sim/replay/index.ts';

/** Today's rules, or a release's. Null for any others. */
export async function loadRulesOf(wanted: string): Promise<RulesModule | null> {
  if (wanted === RULES) return ownRules(content);
  // A spec only picks from the list of releases, so it cannot name code to run.
  const rules = [...RELEASES.keys()].find((released) => released === wanted);
  if (!rules) return null;
  // The rules of 0.1.0 call it, and the oldest supported browsers lack it.
  if (!('groupBy' in Map)) Object.assign(Map, { groupBy });
  const module: { default: RulesModule } = await import(/* @vite-ignore */ frozenRulesPath(rules));
  return module.default;
}

/** Fetches each release's rules that the replay's battles need. Today's stand in for any that were never released. */
export async function loadRules({ rounds }: Replay): Promise<RulesFor> {
  const needed = new Set(rounds.flatMap(({ battles }) => battles.map(({ spec }) => spec.rules)));
  const loaded = new Map<string, RulesModule | null>();
  for (const rules of needed) loaded.set(rules, await loadRulesOf(rules));
  const own = ownRules(content);
  return (rules) => loaded.get(rules) ?? own;
}
