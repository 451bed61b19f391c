import { lookup, type Content } from '#sim/content.ts';
import { describeEnemy } from '#sim/effects/index.ts';
import type { Text } from '#sim/text.ts';

/** What a bounty's enemy does. A card has no room to say that it strikes its blocker, as most do. */
export const describeBountyEnemy = ({ enemies }: Content, id: string): Text[] =>
  describeEnemy(lookup(enemies, id)).filter(({ key }) => key !== 'battle.enemy.melee');
