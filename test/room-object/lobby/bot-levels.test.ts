import { expect, test } from 'vitest';
import { ratings } from '#data/ratings.ts';
import { styleOf } from '../../../room-object/match/bot-schedule.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { coopLobby, idOf, must, resume, spectate, startMatch } from '../table.ts';
import { playTo, startedTeam, teamLobby, type Team } from '../team.ts';

const levelsOf = (seats: ({ level?: string } | null)[]): unknown[] => seats.map((seat) => seat?.level);
const levelsInMatch = ({ host }: Team): unknown[] => levelsOf(host.last('m.public').players);

function mixedTeam(): Team {
  const team = teamLobby({ humans: 1, difficulty: 'FUNNY' });
  for (const level of ['novice', 'expert'] as const) must(team.host, { t: 'room.addBot', level });
  return startMatch(team);
}

test('a bot is regular unless the host says otherwise, and every member sees its level', () => {
  const table = coopLobby(2);
  const { host, players } = table;
  const shown = [players[1]!, spectate(table)];
  const levels = () => shown.map((member) => levelsOf(member.last('room.state').seats).slice(1));
  must(host, { t: 'room.addBot' });
  must(host, { t: 'room.addBot', level: 'novice' });
  expect(levels()).toEqual(shown.map(() => [undefined, 'regular', 'novice']));
  must(host, { t: 'room.setBotLevel', seat: 2, level: 'expert' });
  expect(levels()).toEqual(shown.map(() => [undefined, 'expert', 'novice']));
});

test.each([
  [
    { t: 'room.setBotLevel', seat: 0, level: 'expert' },
    { code: 'BAD_TARGET', msg: 'Seat 0 holds no bot.' },
  ],
  [
    { t: 'room.setBotLevel', seat: 3, level: 'expert' },
    { code: 'BAD_TARGET', msg: 'Seat 3 holds no bot.' },
  ],
  [
    { t: 'room.setBotLevel', seat: 1, level: 'genius' },
    { code: 'BAD_MSG', detail: 'level' },
  ],
  [
    { t: 'room.addBot', level: 'genius' },
    { code: 'BAD_MSG', detail: 'level' },
  ],
])('%j gets %j, and changes nothing', (request, error) => {
  const { room, host } = teamLobby({ humans: 1, bots: 1 });
  const { writes } = room;
  host.ask(request);
  expect([host.last('error'), room.writes]).toMatchObject([error, writes]);
});

test('after a restart each bot plays at its level, and a human’s seat is played as a regular', () => {
  const { room, host } = mixedTeam();
  room.restart();
  const back = resume(room, host);
  expect(levelsOf(back.last('m.public').players)).toEqual([undefined, 'novice', 'expert']);
  const { match } = room.stored.play!;
  const absent = [idOf(host)];
  expect(match.players.map(({ playerId }) => styleOf({ match, absent }, playerId))).toEqual([
    { level: 'regular', ratings, caretaker: true },
    { level: 'novice', ratings, caretaker: false },
    { level: 'expert', ratings, caretaker: false },
  ]);
  must(back, { t: 'g.autoplay', on: true });
  expect(styleOf({ ...room.stored.play!, absent }, idOf(host))).toEqual({
    level: 'regular',
    ratings,
    caretaker: false,
  });
});

test('the result, the replay and a rematch have the levels', () => {
  const team = playTo(mixedTeam(), 'RESULT');
  must(team.host, { t: 'room.replay' });
  const replay = replayIn(team.host.last('m.replay'));
  const lists = [team.host.last('m.result').players, replay.options.seats, replay.result.players];
  expect([...lists.map(levelsOf), levelsInMatch(startMatch(team))]).toEqual(
    new Array(4).fill([undefined, 'novice', 'expert']),
  );
  expect(differenceUnder(replay, campaignContent)).toBeNull();
});

test('in practice a bot has its level in the lobby or else in the match, and a seat that changes hands has none of it', () => {
  const team = playTo(mixedTeam(), 'RESULT');
  const { host } = team;
  must(host, { t: 'room.removeBot', seat: 1 });
  must(host, { t: 'room.setBotLevel', seat: 2, level: 'regular' });
  must(host, { t: 'room.branch', round: 13 });
  expect(levelsInMatch(team)).toEqual([undefined, 'novice', 'regular']);
  playTo(team, 'RESULT');
  must(host, { t: 'room.claimSeat', seat: 2 });
  must(host, { t: 'room.branch', round: 13 });
  expect(levelsInMatch(team)).toEqual(['regular', 'novice', undefined]);
  playTo(team, 'RESULT');
  must(host, { t: 'room.replay' });
  expect(differenceUnder(replayIn(host.last('m.replay')), campaignContent)).toBeNull();
});

test('in a new room the human picks before three bots, in the strategy draft and in a contingency', () => {
  const team = playTo(startedTeam({ humans: 1, bots: 3 }), 'BAND_DRAFT');
  const { room, host } = team;
  expect([host.last('room.state').aiPicksLast, room.stored.play!.match.draftOrder[0]]).toEqual([
    true,
    idOf(host),
  ]);
  playTo(team, 'SP_DRAFT');
  expect(room.stored.play!.match.contingency!.order[0]).toBe(idOf(host));
});
