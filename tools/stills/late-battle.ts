// A real room on a fake clock, whose bot plays until a late battle has a moment to show.
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { ClientMessage, ServerMessageOf } from '#protocol/index.ts';
import { FakeRoom, type FakeClient } from '#test/support/fake-room.ts';
import { firstMoment, type Moment } from './moment.ts';

export interface LateBattle {
  /** Its clock stands at the battle's start. */
  room: FakeRoom;
  host: FakeClient;
  start: ServerMessageOf<'b.start'>;
  moment: Moment;
}

const ROUNDS = { first: 11, last: 13 };

function must(client: FakeClient, message: ClientMessage): void {
  const answer = client.ask(message);
  if (answer !== 'OK') throw new Error(`The room answered ${message.t} with ${answer}`);
}

/** Null if the match ends first, or none of its late battles has such a moment. */
export function lateBattle(seed: number): LateBattle | null {
  const room = new FakeRoom(content, { MATCH_SEED: String(seed) });
  Object.assign(room.env, { rules: RULES });
  const host = room.connect({ minted: true });
  must(host, { t: 'hello', name: 'Keeper', rules: RULES });
  must(host, { t: 'room.create', mode: 'solo', difficulty: 'HARD' });
  must(host, { t: 'room.start' });
  must(host, { t: 'g.autoplay', on: true });
  for (let round = ROUNDS.first; round <= ROUNDS.last; round++) {
    const isOver = (): boolean => host.last('m.public').phase === 'RESULT';
    while (!isOver() && host.all('b.start').at(-1)?.spec.round !== round) room.fireAlarm();
    if (isOver()) return null;
    const start = host.last('b.start');
    const moment = firstMoment(start.spec, content);
    if (!moment) continue;
    // So that the page is a player's, with no notice of the bot.
    must(host, { t: 'g.autoplay', on: false });
    return { room, host, start, moment };
  }
  return null;
}
