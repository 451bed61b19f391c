import type { Page } from 'playwright-core';
import { HeldViews } from '#protocol/held-views.ts';
import type { ClientMessage, ServerMessage, ServerMessageOf } from '#protocol/index.ts';

/** What a page and its server have said to each other, over all of the page's sockets. A patch counts as its view. */
export class Wiretap {
  readonly sent: ClientMessage[] = [];
  readonly received: ServerMessage[] = [];
  readonly #views = new HeldViews();

  constructor(page: Page) {
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => this.sent.push(JSON.parse(String(payload))));
      socket.on('framereceived', ({ payload }) => this.receive(String(payload)));
    });
  }

  receive(frame: string): void {
    this.received.push(this.#views.resolve<ServerMessage>(JSON.parse(frame)));
  }

  all<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type>[] {
    return this.received.filter((message): message is ServerMessageOf<Type> => message.t === type);
  }

  last<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type> {
    const message = this.all(type).at(-1);
    if (!message) throw new Error(`No ${type} has arrived`);
    return message;
  }

  /** Without what the page sends by itself. */
  intents(): ClientMessage[] {
    return this.sent.filter(({ t }) => t.startsWith('g.') && t !== 'g.bandFocus');
  }
}
