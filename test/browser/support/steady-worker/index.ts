import { RoomObject as ShippedRoom } from '#room/room-object.ts';
import { steadyContent } from '../steady-content.ts';

export { default } from '../../../../worker/index.ts';

export class RoomObject extends ShippedRoom {
  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env, steadyContent);
  }
}
