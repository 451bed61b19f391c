import { DirectoryObject as ShippedDirectory } from '#directory/directory-object.ts';
import { RoomObject as ShippedRoom } from '#room/room-object.ts';
import { campaignContent } from '#test/support/campaign.ts';

export { default } from '../../../worker/index.ts';

export class RoomObject extends ShippedRoom {
  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env, campaignContent);
  }
}

export class DirectoryObject extends ShippedDirectory {
  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env, campaignContent);
  }
}
