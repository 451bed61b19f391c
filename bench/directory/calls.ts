// The calls that one room's life makes to the directory, in a form that can be made again for another room.
import type { Directory } from '#directory/directory.ts';
import type { QuickCall } from '#directory/rooms/quick-play.ts';
import type { SocketPurpose } from '#protocol/budget.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';

export type Call =
  | { t: 'hear'; notices: DirectoryNotice[] }
  | { t: 'admit'; seat: number; purpose: SocketPurpose }
  | { t: 'quick' | 'vacant' | 'board' };

export const QUICK_CALL: QuickCall = {
  difficulty: 'NORMAL',
  format: 'full',
  avoid: [],
  mayCreate: true,
  address: null,
  payer: 'a caller',
};

export function call(directory: Directory, made: Call, code: string, now: number): unknown {
  switch (made.t) {
    case 'hear':
      return directory.hear(
        made.notices.map((notice) => (notice.t === 'report' ? { ...notice, code } : notice)),
        now,
      );
    case 'admit':
      return directory.admit(`${code} ${made.seat}`, made.purpose, now);
    case 'quick':
      return directory.holdPlace(QUICK_CALL, now);
    case 'vacant':
      return directory.foundVacant(code, now);
    case 'board':
      return directory.dailyBoard({}, now);
  }
}
