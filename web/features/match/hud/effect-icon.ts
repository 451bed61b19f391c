import paths from 'virtual:icons/interface';
import type { EffectView } from '#sim/match/index.ts';
import { iconPath } from '#web/lib/icons/content.ts';

const KINDS = { band: 'strategy', choice: 'tactic', team: 'bond', item: 'item' } as const;

export function effectIcon({ iconKind, iconId }: EffectView): string {
  if (iconKind === 'bounty' || iconKind === 'challenge') return paths[iconKind];
  return iconKind === 'garrison' ? paths.card : iconPath(KINDS[iconKind], iconId);
}
