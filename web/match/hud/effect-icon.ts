import paths from 'virtual:icons/interface';
import type { EffectView } from '#sim/match/view-types.ts';
import { iconPath } from '#web/icons/content.ts';

export function effectIcon({ iconKind, iconId }: EffectView): string {
  if (iconKind === 'band') return iconPath('strategy', iconId);
  return iconKind === 'item' ? iconPath('item', iconId) : paths.card;
}
