import { mayPick, type DraftView, type MatchView } from '#sim/match/index.ts';
import { t } from '#web/lib/text/wording.ts';
import { playerIn } from '../shown.ts';

/** The line under the draft's title: whom it waits for. */
export function draftLine(match: MatchView, draft: DraftView, viewerId: string): string {
  const { order, picks, offers } = draft;
  const toPick = order.includes(viewerId) && !picks[viewerId];
  if (toPick && playerIn(match, viewerId)?.autoplay) return t('ui.strategies.away');
  if (toPick && order.length === 1) return t('ui.draft.line');
  if (toPick && offers) return t('ui.format.ownStrategies');

  const pickers = order.filter((id) => mayPick(draft, id)).flatMap((id) => playerIn(match, id) ?? []);
  const [picker] = pickers;
  if (!picker || picker.playerId === viewerId) return t('ui.draft.ownTurn');
  const offline = pickers.filter(({ connected, isBot }) => !connected && !isBot).map(({ name }) => name);
  if (offline.length > 0) return t('ui.strategies.offline', { names: offline, count: offline.length });
  if (offers) return t('ui.room.awaited', { names: pickers.map(({ name }) => name) });
  return t(toPick ? 'ui.draft.turnBefore' : 'ui.draft.turn', { name: picker.name });
}
