import { deepStrictEqual, ok } from 'node:assert';
import {
  serverMessage,
  type ErrorCode,
  type Request,
  type ServerMessage,
  type ServerMessageOf,
} from '#protocol/index.ts';
import { HeldViews } from '#protocol/held-views.ts';
import { errorsOf, REQUESTS } from '#tools/protocol-docs/requests.ts';

function checked(json: unknown): ServerMessage {
  const message = serverMessage.parse(json);
  deepStrictEqual(message, json);
  return message;
}

/**
 * All that one socket has received. Each frame must match its schema, with no field left over, and each error
 * must be one that the manual lists for its request.
 */
export class Inbox {
  /** A patch is here as the view that it stands for. */
  readonly frames: ServerMessage[] = [];
  readonly patches: ServerMessageOf<'m.patch' | 'b.patch'>[] = [];
  readonly sent: Record<string, unknown>[] = [];
  closeCode: number | null = null;
  readonly #views = new HeldViews();
  #taken = 0;

  receive(frame: string): void {
    const sent = checked(JSON.parse(frame));
    const whole = this.#views.resolve(sent);
    if (sent.t === 'm.patch' || sent.t === 'b.patch') this.patches.push(sent);
    const message = whole === sent ? sent : checked(whole);
    if (message.t === 'error' && message.rid !== undefined) this.#checkListed(message.rid, message.code);
    this.frames.push(message);
  }

  /** Records a message that is about to be sent, and returns its frame. */
  protected frameOf(message: object): string {
    this.sent.push({ ...message });
    return JSON.stringify(message);
  }

  #checkListed(rid: number, code: ErrorCode): void {
    const type = String(this.sent.findLast((message) => message.rid === rid)?.t);
    if (!Object.hasOwn(REQUESTS, type)) return;
    ok(errorsOf(type as Request['t']).includes(code), `The manual does not list ${code} for ${type}`);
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
