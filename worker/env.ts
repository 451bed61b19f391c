import type { RoomObject } from '#room/room-object.ts';

export interface AppEnv {
  /** The bindings of wrangler.toml. The variables beside them are read through `settingsSchema`. */
  Bindings: { ROOM: DurableObjectNamespace<RoomObject>; ADDRESS_LIMITER: RateLimit };
  Variables: { requestId: string };
}
