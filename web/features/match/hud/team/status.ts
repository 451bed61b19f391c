import type { PlayerStatus, PublicPlayer } from '#sim/match/index.ts';
import type { IconName } from '#web/lib/icons/names.ts';
import type { TextKey } from '#web/lib/text/keys.ts';

const ICONS: Record<PlayerStatus, IconName> = {
  acting: 'wait',
  ready: 'check',
  deciding: 'wait',
  combat: 'fight',
  done: 'check',
  helping: 'help',
  left: 'exit',
  dead: 'skull',
};

/** The one thing that teammates most need to know of a player. */
export function statusOf(
  { playerId, status, connected, autoplay, alive }: PublicPlayer,
  absent: readonly string[] = [],
): {
  icon: IconName;
  key: TextKey;
} {
  if (alive && !connected && (autoplay || absent.includes(playerId)))
    return { icon: 'bot', key: 'ui.status.absent' };
  if (alive && !connected) return { icon: 'offline', key: 'ui.link.offline' };
  if (alive && autoplay) return { icon: 'bot', key: 'ui.status.away' };
  return { icon: ICONS[status], key: `ui.status.${status}` };
}
