import { expect, test } from 'vitest';
import { honestResult, momentOf, must, SECOND } from '../table.ts';
import { playTo, teamInPrep, type Team } from '../team.ts';

function wish({ players }: Team, ...speeds: (2 | 4 | 8)[]): void {
  for (const [seat, speed] of speeds.entries()) must(players[seat]!, { t: 'g.speed', speed });
}

const nextSpeed = (team: Team): number => playTo(team, 'COMBAT').host.last('b.start').speed;

test('battles run at the lowest wish of the humans, from the next battle', () => {
  const team = playTo(teamInPrep({ bots: 1 }), 'COMBAT');
  wish(team, 8, 4);
  expect(team.host.last('room.state').seats).toMatchObject([{ speed: 8 }, { speed: 4 }, {}, null]);
  expect(team.host.all('b.start').map(({ speed }) => speed)).toEqual([2]);
  expect(nextSpeed(playTo(team, 'PREP'))).toBe(4);
});

test('the wish of a human who has dropped does not count', () => {
  const team = teamInPrep();
  wish(team, 8, 2);
  team.players.pop()!.drop();
  expect(nextSpeed(team)).toBe(8);
});

test('the wish of an eliminated human counts only once no living human is connected', () => {
  const team = teamInPrep({ leakers: [0, 1] });
  wish(team, 4, 8);
  team.room.edit((stored) => (stored.play!.match.players[0]!.lp = 1));
  expect(nextSpeed(playTo(team, 'PREP', 2))).toBe(8);
  playTo(team, 'PREP', 3).players.pop()!.drop();
  expect(nextSpeed(team)).toBe(4);
});

test("a lone human's wish acts at once, and every field goes on from where it was", () => {
  const team = playTo(teamInPrep({ humans: 1, bots: 1, leakers: [0] }), 'COMBAT');
  const { room, host } = team;
  const { battleId, startAt } = host.last('b.start');
  room.advance(startAt + 2 * SECOND - room.now);
  wish(team, 8);
  const start = host.last('b.start');
  expect(start).toMatchObject({
    battleId,
    speed: 8,
    elapsed: 4,
    startAt: room.now - 500,
    authoritative: true,
  });
  expect(host.last('b.timeline')).toMatchObject({ speed: 8, startAt: start.startAt });
  expect(host.last('m.public').deadline).toBe(momentOf(start, 90));

  const result = honestResult(team, start);
  must(host, { t: 'b.result', battleId, result });
  room.advanceUntil(() => !host.last('m.public').fields[0]!.live);
  expect(room.now).toBe(momentOf(start, result.time));
});

test('a speed other than 2, 4 or 8 gets BAD_MSG', () => {
  expect(teamInPrep().host.ask({ t: 'g.speed', speed: 3 })).toBe('BAD_MSG');
});
