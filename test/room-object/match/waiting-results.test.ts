import { describe, expect, test } from 'vitest';
import { campaignContent } from '#test/support/campaign.ts';
import { CODE, type FakeClient } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import {
  DAY,
  fight,
  greet,
  idOf,
  MINUTE,
  must,
  resume,
  SECOND,
  soloLobby,
  spectate,
  toPrep,
  typesOf,
} from '../table.ts';
import { playTo, startedTeam, teamInPrep, type Team } from '../team.ts';

/** The guest's socket closes, or dies unnoticed, in the last battle. */
function missedEnd(how: 'drops' | 'dies' = 'drops') {
  const team = playTo(teamInPrep({ difficulty: 'FUNNY' }, 9), 'FINAL_ASSAULT');
  const { room, host, players } = team;
  const guest = players[1]!;
  if (how === 'drops') guest.drop();
  else guest.silentSince = room.now;
  playTo({ ...team, players: [host] }, 'RESULT');
  must(host, { t: 'room.replay' });
  return { ...team, guest, result: host.last('m.result'), replay: host.last('m.replay'), endedAt: room.now };
}

const kick = ({ host, players }: Team): void =>
  must(host, { t: 'room.kick', seat: 1, playerId: idOf(players[1]!) });

describe('a result and its replay wait 24 hours for a player who missed the end', () => {
  test('who returns after 80 s to their seat', () => {
    const { room, guest, result, replay } = missedEnd();
    room.advance(80 * SECOND);
    const back = resume(room, guest);
    must(back, { t: 'room.replay' });
    expect(back.last('welcome').resumed).toBe(true);
    expect([back.all('m.result'), back.all('m.replay')]).toEqual([[result], [replay]]);
  });

  const MEANWHILE: Record<string, (team: Team) => void> = {
    'the other stays in the lobby': () => {},
    'the other leaves at once': ({ host }) => must(host, { t: 'room.leave' }),
    'the seat is given up and the other leaves'({ room, host }) {
      room.advance(20 * MINUTE);
      must(host, { t: 'room.leave' });
    },
    'another match is running'(team) {
      kick(team);
      must(team.host, { t: 'room.start' });
    },
    'two more matches have been played, and the room has closed'(team) {
      const { host } = team;
      kick(team);
      must(host, { t: 'room.start' });
      playTo({ ...team, players: [host] }, 'RESULT');
      must(host, { t: 'room.start' });
      must(host, { t: 'g.leave' });
    },
  };

  test.each(Object.keys(MEANWHILE).flatMap((one) => [[one, 'drops'] as const, [one, 'dies'] as const]))(
    'when %s (the socket %s)',
    (meanwhile, how) => {
      const team = missedEnd(how);
      const { room, guest, result, replay, endedAt } = team;
      MEANWHILE[meanwhile]!(team);
      room.advance(endedAt + DAY - 1 - room.now);
      room.evict();
      const back = resume(room, guest);
      must(back, { t: 'room.replay' });
      expect([idOf(back), back.all('m.result'), back.last('m.replay')]).toEqual([
        idOf(guest),
        [result],
        replay,
      ]);
    },
  );

  test('who has no seat: they get nothing of the running match, and may join again afterwards', () => {
    const team = missedEnd();
    const { room, host, guest } = team;
    room.advance(20 * MINUTE);
    must(host, { t: 'room.start' });
    const back = resume(room, guest);
    expect(back.take()).toMatchObject([
      { t: 'welcome', resumed: false, missedResults: 1 },
      { t: 'm.result' },
      { t: 'm.replay', matchNo: 1 },
      { t: 'ok' },
    ]);
    playTo({ ...team, players: [host] }, 'RESULT');
    must(back, { t: 'room.join', code: CODE });
    expect(host.last('room.state').seats[1]?.playerId).toBe(idOf(guest));
  });

  test('who is seated in a practice match meanwhile: it comes first, until they play on', () => {
    const { room, host, guest, result, replay } = missedEnd();
    must(host, { t: 'room.branch', round: 9 });
    const back = resume(room, guest);
    expect(back.frames.slice(0, 4)).toMatchObject([
      { resumed: true, missedResults: 1 },
      result,
      replay,
      { t: 'room.state', inMatch: true },
    ]);
    must(back, { t: 'g.freeze' });
    expect([back, host].map((player) => resume(room, player).find('m.result'))).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('and for nobody else: the closed room cannot be joined or looked up, and then deletes itself', () => {
    const team = missedEnd();
    const { room, host, endedAt } = team;
    kick(team);
    must(host, { t: 'room.leave' });
    const stranger = greet(room);
    expect([stranger.ask({ t: 'room.join', code: CODE }), stranger.ask({ t: 'room.replay' })]).toEqual([
      'ROOM_NOT_FOUND',
      'NOT_IN_ROOM',
    ]);
    expect([room.wake().info(room.now), room.wake().isVacant(room.now)]).toEqual([null, false]);
    expect(typesOf(resume(room, host))).toEqual(['welcome', 'ok']);
    room.advance(endedAt + DAY - room.now);
    expect(room.isBlank).toBe(true);
  });
});

describe('a player who ends the match by leaving gets its replay before the ok', () => {
  function abandon(player: FakeClient): string[] {
    player.take();
    must(player, { t: 'g.leave' });
    return typesOf(player).filter((type) => ['m.result', 'm.replay', 'ok'].includes(type));
  }

  test.each(['prep', 'battle'])('in a solo %s, and the room is then deleted', (moment) => {
    const table = toPrep(soloLobby());
    const { room, host } = table;
    must(host, { t: 'g.buy', slot: 0 });
    if (moment === 'battle') fight(table);
    expect(abandon(host)).toEqual(['m.result', 'm.replay', 'ok']);
    const replay = replayIn(host.last('m.replay'));
    expect(replay.result.reason).toBe('abandoned');
    expect(differenceUnder(replay, room.env.content)).toBeNull();
    expect(room.isBlank).toBe(true);
  });

  test('as the last human of a co-op match, and never while it is open for another', () => {
    const team = playTo(startedTeam({ bots: 1 }), 'PREP', 2);
    const { host, players } = team;
    const spectator = spectate(team);
    host.drop();
    expect(abandon(players[1]!)).toEqual(['ok']);
    const back = resume(team.room, host);
    expect(abandon(back)).toEqual(['m.result', 'm.replay', 'ok']);
    expect(differenceUnder(replayIn(back.last('m.replay')), campaignContent)).toBeNull();
    expect([players[1]!.find('m.replay'), spectator.find('m.replay')]).toEqual([undefined, undefined]);
  });
});
