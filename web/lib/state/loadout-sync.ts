import { BUDGET_LIMITS, OUTAGES } from '#protocol/constants.ts';
import type { ClientMessage } from '#protocol/index.ts';
import type { Loadouts } from '#sim/match/index.ts';
import type { Reply } from '#web/lib/net/connection.ts';

/** What the room will take: everything in the lobby, the loadout alone in the briefing, and later nothing. */
export type Opening = 'lobby' | 'briefing' | null;

/** The moment for a message passed while it was on its way. */
const TRY_LATER: readonly Reply[] = [
  'OFFLINE',
  'RATE',
  ...OUTAGES,
  ...BUDGET_LIMITS,
  'ROOM_STARTED',
  'WRONG_PHASE',
];

/** Keeps a seat's settings equal to the saved ones, by sending each part that has changed when the room takes it. */
export class LoadoutSync {
  readonly #sent = new Map<ClientMessage['t'], string>();
  readonly #request: (message: ClientMessage) => Promise<Reply>;
  readonly #onRefused: () => void;

  constructor(request: (message: ClientMessage) => Promise<Reply>, onRefused: () => void) {
    this.#request = request;
    this.#onRefused = onRefused;
  }

  async update({ loadout, ops, standIns, diy }: Loadouts, opening: Opening): Promise<void> {
    if (!opening) return;
    const messages: ClientMessage[] = [{ t: 'room.loadout', entries: loadout, ops }];
    if (opening === 'lobby')
      messages.push({ t: 'room.ownership', notOwned: standIns }, { t: 'room.diy', picks: diy });
    await Promise.all(messages.map((message) => this.#send(message)));
  }

  /** A seat that is taken anew has the default settings. */
  forget(): void {
    this.#sent.clear();
  }

  async #send(message: ClientMessage): Promise<void> {
    const json = JSON.stringify(message);
    if (this.#sent.get(message.t) === json) return;
    this.#sent.set(message.t, json);
    const reply = await this.#request(message);
    if (TRY_LATER.includes(reply)) this.#sent.delete(message.t);
    else if (reply !== 'OK') this.#onRefused();
  }
}
