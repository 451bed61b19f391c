import { deepStrictEqual } from 'node:assert';
import { serverMessage, type ServerMessage, type ServerMessageOf } from '#room/protocol/index.ts';

/** All that one socket has received. Each frame must match its schema, with no field left over. */
export class Inbox {
  readonly frames: ServerMessage[] = [];
  closeCode: number | null = null;
  #taken = 0;

  receive(frame: string): void {
    const json: unknown = JSON.parse(frame);
    const message = serverMessage.parse(json);
    deepStrictEqual(message, json);
    this.frames.push(message);
  }

  all<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type>[] {
    return this.frames.filter((frame): frame is ServerMessageOf<Type> => frame.t === type);
  }

  find<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type> | undefined {
    return this.frames.findLast((frame): frame is ServerMessageOf<Type> => frame.t === type);
  }

  last<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type> {
    const frame = this.find(type);
    if (!frame) throw new Error(`No ${type} has arrived`);
    return frame;
  }

  /** The frames that have arrived since the last call. */
  take(): ServerMessage[] {
    const fresh = this.frames.slice(this.#taken);
    this.#taken = this.frames.length;
    return fresh;
  }

  /** `OK`, or the error's code; undefined until the answer comes. */
  answerTo(rid: number): string | undefined {
    const reply = this.frames.findLast((frame) => 'rid' in frame && frame.rid === rid);
    return reply && (reply.t === 'error' ? reply.code : 'OK');
  }
}
