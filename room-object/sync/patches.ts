// Sends a view whole, or as a patch of what the socket holds. A socket carries a digest of each view that it holds,
// so a room that has slept can tell whether the views that it rebuilds are the same ones, and stores nothing for it.
import type { PatchedView, ServerMessageOf } from '#protocol/index.ts';
import type { Peer } from '../runtime/event-context.ts';
import { diffObjects, put, type JsonObject } from './diff.ts';

/** Two 32-bit hashes of the FNV kind. A view is no secret from its reader, so nothing stronger is needed. */
export function quickDigest(text: string): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    high = Math.imul(high ^ unit, 0x01000193);
    low = Math.imul(low ^ unit ^ (low >>> 15), 0x5bd1e995);
  }
  return `${high.toString(36)} ${low.toString(36)}`;
}

/** A view as it went out, less the time. It keeps the text, since a message may share parts with the match. */
export class ShownView {
  readonly type: PatchedView;
  readonly json: string;
  readonly basis: string | null;
  #digest: string | undefined;
  #value: JsonObject | undefined;

  constructor(message: ServerMessageOf<PatchedView>, basis: string | null) {
    this.type = message.t;
    this.basis = basis;
    this.json = JSON.stringify(message.t === 'm.public' ? { ...message, serverNow: undefined } : message);
  }

  /** Takes over what has been worked out for the same text. */
  inherit(twin: ShownView): void {
    this.#digest = twin.#digest;
    this.#value = twin.#value;
  }

  get digest(): string {
    return (this.#digest ??= quickDigest(this.json));
  }

  get value(): JsonObject {
    return (this.#value ??= JSON.parse(this.json) as JsonObject);
  }
}

/** One view's step in one event. Each of its frames is written once, for all who get it. */
export class ViewUpdate {
  readonly view: ShownView;
  readonly hasChanged: boolean;
  readonly #last: ShownView | undefined;
  readonly #serverNow: number | undefined;
  #patch: string | undefined;

  constructor(view: ShownView, last: ShownView | undefined, now: number) {
    this.view = view;
    this.hasChanged = view.json !== last?.json;
    if (last && !this.hasChanged) view.inherit(last);
    this.#last = last;
    this.#serverNow = view.type === 'm.public' ? now : undefined;
  }

  isNewsTo({ attachment: { held }, resync }: Peer): boolean {
    return resync || (held ? held[this.view.type] !== this.view.digest : this.hasChanged);
  }

  sendTo(peer: Peer): void {
    peer.before.push(this.frameFor(peer));
  }

  /** From here on the socket counts as holding the view. */
  frameFor({ attachment: { held }, resync }: Peer): string {
    const { view } = this;
    const last = held && !resync && held[view.type] === this.#last?.digest ? this.#last : undefined;
    if (held) held[view.type] = view.digest;
    return last ? (this.#patch ??= this.#patchOf(last)) : this.#whole();
  }

  #whole(): string {
    const { json } = this.view;
    return this.#serverNow === undefined ? json : `${json.slice(0, -1)},"serverNow":${this.#serverNow}}`;
  }

  #patchOf(last: ShownView): string {
    const time = this.#serverNow === undefined ? [] : [put('add', '/serverNow', this.#serverNow)];
    const ops = [...diffObjects(last.value, this.view.value), ...time];
    return `{"t":"m.patch","view":"${this.view.type}","ops":[${ops.join()}]}`;
  }
}
