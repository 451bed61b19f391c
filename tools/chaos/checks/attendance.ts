// Who could act, and since when. It goes by the sockets alone, never by what the room believes.
import type { Link } from '../faults/link.ts';
import type { World } from '../world.ts';

export class Attendance {
  readonly #world: World;
  /** By player id: the socket that was last welcomed, and when. */
  readonly #sockets = new Map<string, { link: Link; since: number }>();
  readonly #tokens = new Map<string, string>();

  /** When a player last gave up their seat. Until then they could act, whatever the seats that remain say. */
  leftAt = -Infinity;

  constructor(world: World) {
    this.#world = world;
  }

  welcome(playerId: string, token: string, link: Link): void {
    // A change of seat gives a person another id.
    const [oldId = playerId] = [...this.#tokens].find(([, held]) => held === token) ?? [];
    const known = this.#sockets.get(oldId);
    this.#tokens.delete(oldId);
    this.#sockets.delete(oldId);
    this.#tokens.set(playerId, token);
    this.#sockets.set(playerId, known?.link === link ? known : { link, since: this.#world.now });
  }

  /** The last moment at which a frame of theirs could have arrived. */
  lastReachable(playerId: string): number {
    const { link } = this.#sockets.get(playerId) ?? {};
    return Math.min(link?.silentSince ?? Infinity, link?.closedAt ?? Infinity, this.#world.now);
  }

  awayMs(playerId: string): number {
    return this.#world.now - this.lastReachable(playerId);
  }

  /** Null unless they are reachable now. */
  presentSince(playerId: string): number | null {
    const socket = this.#sockets.get(playerId);
    return socket && socket.link.silentSince === null && socket.link.closedAt === null ? socket.since : null;
  }

  /** Whether the room holds a socket of theirs, be it dead, alive or just saying hello. */
  hasSocket(playerId: string): boolean {
    const token = this.#tokens.get(playerId);
    const isGreeting = this.#world.links.some(
      ({ handling }) => handling?.t === 'hello' && handling.token === token,
    );
    return isGreeting || this.#sockets.get(playerId)?.link.closedAt === null;
  }

  /** The player whose request the room is handling, if it is of one of these types. */
  askerOf(...types: string[]): string | undefined {
    const asking = [...this.#sockets].find(
      ([, { link }]) => link.handling && types.includes(link.handling.t),
    );
    return asking?.[0];
  }
}
