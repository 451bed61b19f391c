// A result and its replay wait for each player who missed the end.
import type { ServerMessage } from '#protocol/index.ts';
import type { Room } from '#room/state.ts';
import { demand } from './breach.ts';
import { DAY } from '../durations.ts';
import type { World } from '../world.ts';

const RULE = 'a result and its replay wait 24 hours';

export class ResultCheck {
  readonly #world: World;
  #owed: { playerId: string; token: string; matchNo: number; until: number; result: string }[] = [];
  /** All that the socket which is saying hello has been sent in this event. */
  #greeting: { token: string | null | undefined; frames: ServerMessage[] } | null = null;

  constructor(world: World) {
    this.#world = world;
  }

  /** Takes the stored room before a commit and after it. */
  afterCommit(before: Room, after: Room | null): void {
    const { now, auditor } = this.#world;
    const leaver = auditor.attendance.askerOf('room.leave');
    this.#owed = this.#owed.filter(({ until }) => until > now);
    if (!after) demand(this.#owed.length === 0, RULE, 'the room is deleted');
    if (!before.play || !after || after.play) return;
    const result = JSON.stringify({ t: 'm.result', ...after.lastResult });
    for (const { playerId, token } of before.seats) {
      if (playerId === leaver || auditor.attendance.awayMs(playerId) === 0) continue;
      this.#owed.push({ playerId, token, matchNo: after.matchNo, until: now + DAY, result });
    }
  }

  /** Takes each answer to a `hello`. */
  onGreeting(token: string | null | undefined, message: ServerMessage): void {
    if (message.t === 'welcome') this.#greeting = { token, frames: [] };
    this.#greeting?.frames.push(message);
  }

  afterEvent(room: Room | null): void {
    const { token, frames = [] } = this.#greeting ?? {};
    this.#greeting = null;
    const { now, auditor } = this.#world;
    for (const owed of this.#owed.filter((one) => one.token === token && one.until > now)) {
      demand(
        frames.some((frame) => JSON.stringify(frame) === owed.result),
        RULE,
        'no result',
      );
      const isSeated = room?.seats.some(({ playerId }) => playerId === owed.playerId);
      const canAsk = isSeated && room?.matchNo === owed.matchNo;
      const isSent = frames.some((frame) => frame.t === 'm.replay' && frame.matchNo === owed.matchNo);
      demand(canAsk || isSent, RULE, 'no replay');
      auditor.cases.push(isSeated ? 'resultCollected' : 'seatlessResult');
    }
    this.#owed = this.#owed.filter((one) => one.token !== token);
  }
}
