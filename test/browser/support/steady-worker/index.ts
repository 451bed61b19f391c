import { DirectoryObject as ShippedDirectory } from '#directory/directory-object.ts';
import { RoomObject as ShippedRoom } from '#room/room-object.ts';
import { steadyContent } from '../steady-content.ts';

export { default } from '../../../../worker/index.ts';

export class RoomObject extends ShippedRoom {
  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env, steadyContent);
  }
}

export class DirectoryObject extends ShippedDirectory {
  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env, steadyContent);
  }
}
