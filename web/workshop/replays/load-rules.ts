import { content } from '#data/index.ts';
import { RELEASES, RULES } from '#data/rules.generated.ts';
import { frozenRulesPath } from '#room/protocol/constants.ts';
import { ownRules } from '#sim/replay/own-rules.ts';
import type { Replay } from '#sim/replay/replay.ts';
import type { RulesFor, RulesModule } from '#sim/replay/rules-module.ts';

/** Fetches each release's rules that the replay's battles need. Today's stand in for any that were never released. */
export async function loadRules({ rounds }: Replay): Promise<RulesFor> {
  const needed = new Set(rounds.flatMap(({ battles }) => battles.map(({ spec }) => spec.rules)));
  const frozen = new Map<string, RulesModule>();
  // The replay only picks from the list of releases, so it cannot name code to run.
  for (const rules of RELEASES.keys()) {
    if (rules === RULES || !needed.has(rules)) continue;
    const module: { default: RulesModule } = await import(/* @vite-ignore */ frozenRulesPath(rules));
    frozen.set(rules, module.default);
  }
  const own = ownRules(content);
  return (rules) => frozen.get(rules) ?? own;
}
