import type { DirectoryObject } from '#directory/directory-object.ts';
import type { RoomObject } from '#room/room-object.ts';

export interface AppEnv {
  /** The bindings of wrangler.toml. The variables beside them are read through `settingsSchema`. */
  Bindings: {
    ROOM: DurableObjectNamespace<RoomObject>;
    DIRECTORY: DurableObjectNamespace<DirectoryObject>;
    ADDRESS_LIMITER: RateLimit;
    SEAT_LIMITER: RateLimit;
    /** Only at home: the folder of the rooms' databases. */
    ROOM_FILES?: Fetcher;
    ADMIN_LIMITER: RateLimit;
    ADMIN_TOTAL_LIMITER: RateLimit;
    ASSETS: Fetcher;
  };
  Variables: {
    requestId: string;
    /** Of a socket that got past the address's limit by this pass alone. */
    onlyPass?: string;
  };
}
