// What the site's host can have a room do.
import type { HostOrder } from '#protocol/admin-orders.ts';
import { closeRoom } from '../lobby/closing.ts';
import { broadcast, type EventContext } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';
import { expelBlocked } from './blocks.ts';

export function obey(ctx: EventContext, room: Room, order: HostOrder): void {
  switch (order.t) {
    case 'close':
      return closeRoom(ctx, room, 'closed');
    case 'block':
      return expelBlocked(ctx, room, order.keyHashes);
    case 'announce':
      return broadcast(ctx, { t: 'site.notice', notice: order.notice });
  }
}
