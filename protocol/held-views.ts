// A client's side of `m.patch`.
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { PATCHED_VIEWS } from './constants.ts';

/** A frame's JSON. Only its schema can tell whether it is sound, once it is whole. */
interface Frame {
  t: string;
  view?: string;
  ops?: unknown;
}

/** The last message of each view on one socket, with any fields that this build does not know. */
export class HeldViews {
  readonly #held = new Map<string | undefined, Frame>();

  /**
   * Gives the whole message that a patch stands for, and any other as it is. It changes no earlier message, but
   * shares their unchanged parts. Throws if the patch does not fit.
   */
  resolve<Message extends Frame>(frame: Message): Message {
    const whole = frame.t === 'm.patch' ? this.#patched<Message>(frame) : frame;
    if (PATCHED_VIEWS.some((view) => view === whole.t)) this.#held.set(whole.t, whole);
    return whole;
  }

  #patched<Message>({ view, ops }: Frame): Message {
    const last = this.#held.get(view);
    if (!last) throw new Error(`A patch has come before its ${view}`);
    return immutableJSONPatch<Message>(last, ops as JSONPatchDocument);
  }
}
