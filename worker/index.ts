export { DirectoryObject } from '#directory/directory-object.ts';
export { RoomObject } from '#room/room-object.ts';
export { app as default } from './app.ts';
