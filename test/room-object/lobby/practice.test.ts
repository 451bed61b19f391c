import { expect, test } from 'vitest';
import { resultDigest } from '#sim/battle/index.ts';
import type { LogEntry } from '#sim/match/index.ts';
import type { ReplayRound } from '#sim/replay/replay.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { fill, idOf, must, resume, spectate, startMatch } from '../table.ts';
import { playTo, startedTeam, teamLobby, type Team, type TeamOptions } from '../team.ts';

const finished = (options: TeamOptions = {}): Team =>
  playTo(startedTeam({ difficulty: 'FUNNY', ...options }), 'RESULT');

function replayOf({ host }: Team) {
  must(host, { t: 'room.replay' });
  return replayIn(host.last('m.replay'));
}

/** Sends a round's intents again, and returns the digests of the battles that follow. */
function playAgain(
  team: Team,
  { round, log }: ReplayRound,
  change = (entries: LogEntry[]) => entries,
): string[] {
  const { room, host, players } = team;
  must(host, { t: 'room.branch', round });
  for (const entry of change(
    log.slice(
      0,
      log.findIndex(({ t }) => t === 'result'),
    ),
  )) {
    if (entry.t === 'intent')
      must(
        players.find((player) => idOf(player) === entry.playerId)!,
        entry.intent,
      );
    room.advance(25);
  }
  playTo(team, 'SETTLE', round);
  return room.stored.play!.match.battles.map(({ result }) => resultDigest(result!));
}

const seating = ({ host }: Team): string[] =>
  host
    .last('m.public')
    .players.map(({ name, isBot, alive }) => `${name}${isBot ? ' bot' : ''}${alive ? '' : ' out'}`);

test.each([1, 2, 9])('a branch from round %i that is given the same log fights the same battles', (round) => {
  const team = finished({ leakers: [1] });
  const original = replayOf(team).rounds[round]!;
  expect(playAgain(team, original)).toEqual(original.battles.map(({ digest }) => digest));
});

test('a branch with one operator on another tile fights a different battle, on that board alone', () => {
  const team = finished();
  const original = replayOf(team).rounds[1]!;
  const moved = (log: LogEntry[]) =>
    log.map((entry) =>
      entry.playerId === idOf(team.host) && entry.intent.t === 'g.move'
        ? { ...entry, intent: { ...entry.intent, to: { area: 'board', row: 10, col: 6 } } }
        : entry,
    );
  const same = playAgain(team, original, moved).map(
    (digest, index) => digest === original.battles[index]?.digest,
  );
  expect(same).toEqual([false, true]);
});

test('a practice match opens in the stored prep, is labelled to its end, and survives a restart', () => {
  const team = finished({ humans: 1 });
  const { room, host } = team;
  const opened = host.frames.findIndex(
    (frame) => frame.t === 'm.public' && frame.phase === 'PREP' && frame.round === 13,
  );
  const before = host.frames.slice(0, opened + 2).findLast(({ t }) => t === 'm.private');
  expect([host.last('m.public').practice, host.last('m.result').practice]).toEqual([undefined, undefined]);

  must(host, { t: 'room.branch', round: 13 });
  expect(host.last('m.public')).toMatchObject({ phase: 'PREP', round: 13, practice: true });
  expect(host.last('m.private')).toEqual(before);
  room.restart();
  const back = resume(room, host);
  const again = playTo({ room, host: back, players: [back] }, 'RESULT');
  expect(back.last('m.result')).toMatchObject({ practice: true, victory: true });
  expect(back.all('b.start').map(({ battleId }) => battleId.slice(0, 4))).toEqual(['2.13', '2.14']);

  const replay = replayOf(again);
  expect(replay.rounds).toHaveLength(15);
  expect(replay.rounds[13]!.log[0]).toMatchObject({ t: 'branch', matchNo: 2 });
  expect(differenceUnder(replay, campaignContent)).toBeNull();
});

test('every branch starts from the real match, whose archive goes when the next real match starts', () => {
  const team = finished({ humans: 1 });
  const { room, host } = team;
  const archived = () =>
    room.sql('SELECT match_no, COUNT(*) AS rounds FROM archive GROUP BY match_no').map(Object.values);
  for (const round of [14, 12]) {
    must(host, { t: 'room.branch', round });
    playTo(team, 'RESULT');
  }
  expect(archived()).toEqual([
    [1, 15],
    [3, 3],
  ]);
  expect(host.last('room.state').origin!.lastRound).toBe(14);
  startMatch(team);
  expect([archived(), host.last('room.state').origin, host.last('m.public').practice]).toEqual([
    [[4, 1]],
    undefined,
    undefined,
  ]);
});

test('players keep their own seats or claim others, newcomers get free ones, and bots take the rest', () => {
  const team = finished({ humans: 3, bots: 1 });
  const { host, players } = team;
  const claims = () => host.last('room.state').origin!.seats.map(({ claimedBy }) => claimedBy);
  expect(claims()).toEqual([...players.map(idOf), null]);
  expect(host.ask({ t: 'room.claimSeat', seat: 1 })).toBe('ALREADY');
  must(host, { t: 'room.claimSeat', seat: 3 });
  for (const leaver of players.splice(1)) must(leaver, { t: 'room.leave' });
  expect(claims()).toEqual([null, null, null, idOf(host)]);
  const newcomer = fill(team, 2).players[1]!;

  must(host, { t: 'room.branch', round: 14 });
  expect(seating(team)).toEqual(['Guest', 'AI 2 bot', 'AI 3 bot', 'Ada']);
  expect([host, newcomer].map((player) => player.last('m.private').seat)).toEqual([3, 0]);
  playTo(team, 'RESULT');
  expect(differenceUnder(replayOf(team), campaignContent)).toBeNull();
  // The replay would show the first match too, in which the newcomer had no part.
  expect(newcomer.ask({ t: 'room.replay' })).toBe('BAD_TARGET');
});

test('a player whose seat is out by that round gets a living one', () => {
  const team = playTo(startedTeam({ humans: 2, bots: 1, difficulty: 'FUNNY' }), 'PREP', 2);
  must(team.players.pop()!, { t: 'g.leave' });
  const newcomer = fill(playTo(team, 'RESULT'), 2).players[1]!;
  expect(team.host.last('room.state').origin!.seats.map(({ lastRound }) => lastRound)).toEqual([14, 2, 14]);
  must(newcomer, { t: 'room.claimSeat', seat: 1 });
  must(team.host, { t: 'room.branch', round: 3 });
  expect(seating(team)).toEqual(['Ada', 'AI 2 bot out', 'Guest']);
});

test('a branch that cannot start names the cause and changes nothing', () => {
  expect(teamLobby().host.ask({ t: 'room.branch', round: 1 })).toBe('WRONG_PHASE');
  const team = finished({ humans: 1 });
  const { room, host } = team;
  const spectator = spectate(team);
  const refusalOf = (message): string => {
    const { stored, writes } = room;
    const code = host.ask(message);
    expect([room.stored, room.writes]).toEqual([stored, writes]);
    return `${code} ${host.last('error').msg}`;
  };
  expect(refusalOf({ t: 'room.branch', round: 0 })).toBe('BAD_TARGET The match had no prep in round 0.');
  expect(refusalOf({ t: 'room.branch', round: 15 })).toBe('BAD_TARGET The match had no prep in round 15.');
  expect(refusalOf({ t: 'room.claimSeat', seat: 2 })).toBe('BAD_TARGET The match had no seat 2.');
  expect(spectator.ask({ t: 'room.claimSeat', seat: 0 })).toBe('SPECTATOR');
  fill(team, 2);
  expect(refusalOf({ t: 'room.branch', round: 1 })).toBe(
    'ROOM_FULL The match had seats for 1, and more players are here.',
  );
});

const agree = (round: number | null) => ({ t: 'room.agreePractice', round }) as const;

test('a ready check collects who has agreed, outlasts a restart, and ends with the branch', () => {
  const { room, host, players } = finished();
  const guest = players[1]!;
  expect([guest.ask(agree(2)), host.ask(agree(0)), host.ask(agree(99))]).toEqual(Array(3).fill('BAD_TARGET'));
  must(host, agree(2));
  expect(guest.last('room.state').practiceCheck).toEqual({ round: 2, agreed: [idOf(host)] });
  expect(guest.ask(agree(3))).toBe('BAD_TARGET');
  must(guest, agree(2));
  room.restart();
  const back = resume(room, host);
  expect(back.last('room.state')).toMatchObject({
    inMatch: false,
    practiceCheck: { round: 2, agreed: [idOf(host), idOf(guest)] },
  });
  must(back, { t: 'room.branch', round: 2 });
  expect([back.last('room.state').practiceCheck, back.ask(agree(2))]).toEqual([undefined, 'ROOM_STARTED']);
});

test('a ready check ends when a guest declines, which is said, and when the host changes', () => {
  const { host, players } = finished();
  const guest = players[1]!;
  must(host, agree(1));
  must(guest, agree(null));
  expect([host.last('room.state').practiceCheck, host.last('m.toast').text]).toEqual([
    undefined,
    { key: 'ui.practice.check.declined', params: { name: guest.last('welcome').name } },
  ]);
  must(host, agree(1));
  must(host, { t: 'room.setHost', playerId: idOf(guest) });
  expect(guest.last('room.state').practiceCheck).toBeUndefined();
});

test('a replay keeps the name that its custom stage had, whatever the room has chosen since', () => {
  const lobby = teamLobby({ difficulty: 'FUNNY' });
  const stage = {
    name: 'Moat',
    board: ['mmmrrrr', 'rrrrrrr', 'rrrrrrr', 'rrrrrrr'],
    crates: [],
    blowers: [],
  };
  must(lobby.host, { t: 'room.setStage', stage });
  const team = playTo(startMatch(lobby), 'PREP');
  team.room.edit(({ play }) => play!.match.players.forEach((player) => (player.lp = 1)));
  playTo({ ...team, leakers: [0, 1] }, 'RESULT');
  must(team.host, { t: 'room.setStage', stage: { ...stage, name: 'Ditch' } });
  expect(replayOf(team).stageName).toBe('Moat');
});
