// A socket and the network under it. Frames keep their order, as they do over TCP.
import type { Attachment } from '#room/runtime/attachment.ts';
import type { Socket } from '#room/runtime/platform.ts';
import { HeldViews } from '#protocol/held-views.ts';
import { KEEPALIVE_TIMEOUT_MS, type ClientMessage, type ServerMessage } from '#protocol/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { demand } from '../checks/breach.ts';
import type { World } from '../world.ts';

const OPEN = 1;
const CLOSED = 3;
const MOST_ATTACHMENT_BYTES = 16_384;

export interface LinkOwner {
  receive(message: ServerMessage): void;
  lose(): void;
}

export class Link implements Socket {
  readyState = OPEN;
  /** From then on nothing crosses it, keepalives included, and the room is not told. */
  silentSince: number | null = null;
  /** When the room closed it, was told of its close, or lost it in a restart. */
  closedAt: number | null = null;
  readonly owner: LinkOwner;
  /** The request that the room is handling. */
  handling: ClientMessage | null = null;
  readonly #world: World;
  readonly #busyUntil = { up: 0, down: 0 };
  readonly #views = new HeldViews();
  #attachment = 'null';
  #isLost = false;

  constructor(world: World, owner: LinkOwner, minted: boolean) {
    this.#world = world;
    this.owner = owner;
    world.links.push(this);
    world.handle((host) => host.open(this, CODE, minted, world.now));
  }

  /** From the client. */
  post(message: ClientMessage): void {
    const copies = this.#world.suffers('duplicate') ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) {
      this.#carry('up', () => {
        this.handling = message;
        this.#world.handle((host) => host.message(this, JSON.stringify(message), this.#world.now));
        this.handling = null;
      });
    }
  }

  /** Both ends are told, and what was on its way is lost. */
  drop(): void {
    this.sever();
    this.#world.handle((host) => host.close(this, this.#world.now));
    this.#unlist();
  }

  /** The client notices when its keepalive goes unanswered. */
  goSilent(): void {
    this.silentSince ??= this.#world.now;
    this.#world.after(KEEPALIVE_TIMEOUT_MS, () => this.#lose());
  }

  /** Only the client is told. */
  sever(): void {
    this.closedAt ??= this.#world.now;
    this.readyState = CLOSED;
    this.silentSince ??= this.#world.now;
    this.#world.after(0, () => this.#lose());
  }

  send(frame: string): void {
    const message = this.#views.resolve<ServerMessage>(JSON.parse(frame));
    this.#world.auditor.onSend(this, frame, message);
    this.#carry('down', () => this.owner.receive(message));
  }

  close(): void {
    this.closedAt ??= this.#world.now;
    this.readyState = CLOSED;
    // The runtime lists a socket while it closes.
    this.#carry('down', () => this.drop());
  }

  serializeAttachment(attachment: Attachment | null): void {
    this.#attachment = JSON.stringify(attachment);
    demand(this.#attachment.length <= MOST_ATTACHMENT_BYTES, 'an attachment fits in 16 KB');
  }

  deserializeAttachment(): Attachment | null {
    return JSON.parse(this.#attachment);
  }

  #carry(way: 'up' | 'down', arrive: () => void): void {
    const world = this.#world;
    // What is sent together arrives together, and so makes one delay.
    if (this.#busyUntil[way] <= world.now) {
      const ms = world.suffers('delay', 0.5) ? world.dice.between(500, 14_000) : world.dice.between(5, 60);
      this.#busyUntil[way] = world.now + ms;
    }
    world.after(this.#busyUntil[way] - world.now, () => this.silentSince === null && arrive());
  }

  #lose(): void {
    if (!this.#isLost) this.owner.lose();
    this.#isLost = true;
  }

  #unlist(): void {
    this.#world.links = this.#world.links.filter((link) => link !== this);
  }
}
