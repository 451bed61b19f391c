import type { KeptSeat } from '#web/lib/state/seats.ts';
import { t } from '#web/lib/text/translator.ts';

export function seatWords({ role, code, name, room }: KeptSeat): string {
  if (role === 'spectator') return t('ui.title.seat.spectator', { code });
  if (room?.mode !== 'solo') return t('ui.title.seat.coop', { code, name });
  return t('ui.title.seat.solo', { difficulty: t(`ui.difficulty.${room.difficulty}`) });
}
