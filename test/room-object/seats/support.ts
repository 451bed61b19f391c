import { expect } from 'vitest';
import type { RoomState } from '#protocol/index.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { campaignContent } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { greet, idOf, must } from '../table.ts';
import { playTo, type Team } from '../team.ts';

export function asker({ room }: Team, name: string, seat?: number): FakeClient {
  const client = greet(room, { name });
  must(client, { t: 'room.askSeat', seat });
  return client;
}

export const answer = ({ host }: Team, client: FakeClient, accept: boolean): string | undefined =>
  host.ask({ t: 'room.answerAsk', playerId: idOf(client), accept });

/** From here on the script plays for them. */
export function accept(team: Team, client: FakeClient): FakeClient {
  expect(answer(team, client, true)).toBe('OK');
  team.players.push(client);
  return client;
}

export function unseat(team: Team, client: FakeClient): void {
  must(team.host, { t: 'room.seatToAi', playerId: idOf(client) });
  team.players = team.players.filter((player) => player !== client);
}

export const placeOf = (client: FakeClient): RoomState['spectators'][number] | undefined =>
  client.last('room.state').spectators.find(({ playerId }) => playerId === idOf(client));

export const holders = ({ host }: Team): string[] =>
  host.last('m.public').players.map(({ name, isBot }) => (isBot ? `${name} (bot)` : name));

/** Plays the match out, and returns its replay once that has verified. */
export function verifiedReplay(team: Team): Replay {
  must(playTo(team, 'RESULT').host, { t: 'room.replay' });
  const replay = replayIn(team.host.last('m.replay'));
  expect(differenceUnder(replay, campaignContent)).toBeNull();
  return replay;
}
