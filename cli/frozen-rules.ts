import type { RulesModule } from '#sim/replay/index.ts';
import { listReleases, readPart } from './releases.ts';

/** Null unless a release has this hash. The hash only picks from the list, so a replay cannot name code to run. */
export async function loadFrozenRules(rules: string): Promise<RulesModule | null> {
  const release = listReleases().find((each) => each.rules === rules);
  if (!release) return null;
  const url = `data:text/javascript;base64,${Buffer.from(readPart(release, 'module')).toString('base64')}`;
  const frozen: { default: RulesModule } = await import(/* @vite-ignore */ url);
  return frozen.default;
}
