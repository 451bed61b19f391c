// A client's side of `m.patch` and `b.patch`.
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { PATCHED_VIEWS } from './constants.ts';

const HELD: readonly string[] = [...PATCHED_VIEWS, 'b.start'];

/** A frame's JSON. Only its schema can tell whether it is sound, once it is whole. */
interface Frame {
  t: string;
  view?: string;
  ops?: unknown;
}

/** The last message of each view on one socket, with any fields that this build does not know. */
export class HeldViews {
  readonly #held: Record<string, Frame> = {};

  /**
   * Gives the whole message that a patch stands for, and any other as it is. It changes no earlier message, but
   * shares their unchanged parts. Throws if the patch does not fit.
   */
  resolve<Message extends Frame>(frame: Message): Message {
    const whole = this.#whole(frame);
    if (HELD.includes(whole.t)) this.#held[whole.t] = whole;
    return whole;
  }

  #whole<Message extends Frame>(frame: Message): Message {
    const ops = frame.ops as JSONPatchDocument;
    if (frame.t === 'b.patch') return immutableJSONPatch<{ message: Message }>(this.#held, ops).message;
    if (frame.t !== 'm.patch') return frame;
    const last = this.#held[frame.view ?? ''];
    if (!last) throw new Error(`A patch has come before its ${frame.view}`);
    return immutableJSONPatch<Message>(last, ops);
  }
}
