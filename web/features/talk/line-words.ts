import { cleanLine } from '#protocol/typed-text.ts';
import type { Pinged } from '#protocol/pings.ts';
import { BOARD } from '#sim/grid.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';
import type { Line } from '#web/lib/state/talk.svelte.ts';
import { t, word } from '#web/lib/text/wording.ts';

const NAME_KINDS = { chess: 'operator', item: 'item', token: 'summon' } as const;

/** A name may be written from right to left, and one of 0.1.0 may hold bidi controls. */
const isolated = (name: string): string => `\u2068${cleanLine(name)}\u2069`;

function whose(ownerId: string, senderId: string, { playerId, room }: Session): Text {
  if (ownerId === playerId) return text('ui.talk.whose.reader');
  if (ownerId === senderId) return text('ui.talk.whose.sender');
  const owner = room?.seats.find((seat) => seat?.playerId === ownerId);
  return owner ? text('ui.talk.whose.named', { name: isolated(owner.name) }) : text('ui.talk.whose.gone');
}

function pingText(target: Pinged, senderId: string, session: Session): Text {
  const key = `ui.talk.points.${target.what}`;
  const owner = whose('ownerId' in target ? target.ownerId : senderId, senderId, session);
  if (target.what === 'tile') {
    return text(key, { whose: owner, row: BOARD.r1 - target.row + 1, col: target.col - BOARD.c0 + 1 });
  }
  return text(key, {
    whose: owner,
    name: nameOf('kind' in target ? NAME_KINDS[target.kind] : target.what, target.id),
  });
}

/** What follows the sender's name, in the reader's language. */
export function wordLine(line: Line, session: Session): string {
  if (line.t === 'm.chat') return line.text;
  if (line.t === 'm.phrase') return t(`ui.talk.phrases.${line.id}`);
  return word(pingText(line.target, line.playerId, session));
}
