// Whole and damaged requests about seats, all through a match in which there are seats to be had.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { FakeClient } from '#test/support/fake-room.ts';
import { mutantsOf } from '#test/support/mutations.ts';
import { greet, idOf, must, SECOND } from '../table.ts';
import { playTo, startedTeam } from '../team.ts';
import { verifiedReplay } from './support.ts';

const ROUNDS = 6;
const MUTANTS = 6;

test('no damaged request about a seat fails the room, a refused one writes nothing, and the replay verifies', async () => {
  const team = startedTeam({ difficulty: 'FUNNY', bots: 1 });
  const { room, host } = team;
  const others = [team.players[1]!, greet(room, { name: 'Cy' })];
  const isSeated = (client: FakeClient): boolean =>
    room.stored.seats.some(({ playerId }) => playerId === idOf(client));
  let seed = 0;

  async function barrage(sender: FakeClient, message: object): Promise<void> {
    const mutants = await fc.sample(mutantsOf(message, others.map(idOf)), { seed: ++seed, numRuns: MUTANTS });
    for (const frame of [...mutants, JSON.stringify(message)]) {
      room.advance(SECOND / 4);
      // So that what was due has been written by now.
      must(sender, { t: 'ping' });
      const { writes } = room;
      sender.take();
      sender.raw(frame);
      const refusal = sender.take().find((push) => push.t === 'error');
      expect(refusal?.code).not.toBe('INTERNAL');
      if (refusal) expect(room.writes, frame).toBe(writes);
    }
  }

  for (let round = 1; round <= ROUNDS; round++) {
    playTo(team, 'PREP', round);
    const person = others[round % others.length]!;
    await barrage(host, { t: 'room.seatToAi', playerId: idOf(person) });
    await barrage(person, { t: 'room.cancelAsk' });
    await barrage(person, { t: 'room.askSeat', seat: null });
    await barrage(host, { t: 'room.answerAsk', playerId: idOf(person), accept: true });
    team.players = [host, ...others.filter(isSeated)];
  }
  const changes = verifiedReplay(team).rounds.flatMap(({ log }) => log.filter((entry) => entry.t === 'seat'));
  expect(new Set(changes.map(({ isBot }) => isBot))).toEqual(new Set([true, false]));
  expect(room.logs.filter(({ event }) => event.includes('failed'))).toEqual([]);
});
