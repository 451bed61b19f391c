import { describe, expect, test } from 'vitest';
import type { ClientMessage, RoomState } from '#protocol/index.ts';
import { newMeter } from '#room/budget/books.ts';
import { CODE, type FakeClient } from '#test/support/fake-room.ts';
import { holders, verifiedReplay } from '../seats/support.ts';
import { fill, greet, idOf, MINUTE, must, phaseOf, resume, SECOND } from '../table.ts';
import { soloLobby, spectate, startMatch } from '../table.ts';
import { playTo, seatView, teamInPrep, teamLobby, type Team, type TeamOptions } from '../team.ts';

const PUBLIC = { t: 'room.setPublic', on: true } as const;
const READY = { t: 'room.ready', ready: true } as const;
const CHAT = { t: 'room.chat', text: 'Hello' } as const;

const stateOf = (client: FakeClient): RoomState => client.last('room.state');

function publicLobby(options?: TeamOptions): Team {
  const team = teamLobby(options);
  must(team.host, PUBLIC);
  return team;
}

/** The kind of the countdown, and its seconds left. */
function countdownOf({ room, host }: Team): [string, number] | undefined {
  const { countdown } = stateOf(host);
  return countdown && [countdown.kind, (countdown.at - room.now) / SECOND];
}

describe('the switch', () => {
  test('a room is private until its host says otherwise, and saying it twice writes nothing', () => {
    const { room, host, players } = teamLobby();
    expect(stateOf(host).isPublic).toBe(false);
    must(host, PUBLIC);
    expect(stateOf(players[1]!)).toMatchObject({ isPublic: true, aiOfferAt: room.now + 30 * SECOND });
    const { writes } = room;
    room.advance(SECOND);
    must(host, PUBLIC);
    expect(room.writes).toBe(writes);
    room.restart();
    expect(stateOf(resume(room, host)).isPublic).toBe(true);
  });

  test('a solo room cannot be public', () => {
    expect(soloLobby().host.ask(PUBLIC)).toBe('BAD_TARGET');
  });

  test('chat is quick phrases only, each time that a room turns public, until the host opens it', () => {
    const team = teamLobby();
    const { host } = team;
    const talkers = [team.players[1]!, spectate(team)];
    const after = (request: ClientMessage): unknown[] => {
      must(host, request);
      return [stateOf(host).phrasesOnly, ...talkers.map((talker) => talker.ask(CHAT))];
    };
    const [open, closed] = [
      [undefined, 'OK', 'OK'],
      [true, 'PHRASES_ONLY', 'PHRASES_ONLY'],
    ];
    expect(host.ask({ t: 'room.setFreeChat', on: false })).toBe('BAD_TARGET');
    expect(after(PUBLIC)).toEqual(closed);
    must(talkers[0]!, { t: 'room.phrase', id: 'hello' });
    expect(after({ t: 'room.setFreeChat', on: true })).toEqual(open);
    expect(after({ t: 'room.setPublic', on: false })).toEqual(open);
    expect(after(PUBLIC)).toEqual(closed);
  });
});

describe('a public lobby', () => {
  test('starts a minute after the first ready mark, though the host is idle, with AI in the free seats', () => {
    const team = publicLobby();
    team.room.advance(10 * MINUTE);
    expect(countdownOf(team)).toBeUndefined();
    must(team.players[1]!, READY);
    team.room.evict();
    team.room.advance(59 * SECOND);
    expect([countdownOf(team), stateOf(team.host).inMatch]).toEqual([['start', 1], false]);
    team.room.advance(SECOND);
    expect([countdownOf(team), holders(team)]).toEqual([
      undefined,
      ['Ada', 'Guest', 'AI 3 (bot)', 'AI 4 (bot)'],
    ]);
  });

  test('starts without the unready, who watch if there is a place and are told why if not', () => {
    const team = publicLobby({ humans: 3 });
    spectate(team);
    const [host, first, second] = team.players as [FakeClient, FakeClient, FakeClient];
    must(host, { t: 'room.start' });
    team.room.advance(MINUTE);
    expect(holders(team)).toEqual(['Ada', 'AI 2 (bot)', 'AI 3 (bot)', 'AI 4 (bot)']);
    expect(first.last('m.toast').text.key).toBe('ui.public.leftOut');
    expect([phaseOf(first), first.find('m.private')]).toEqual(['INFO_CHECK', undefined]);
    expect(first.ask({ t: 'room.askSeat', seat: 1 })).toBe('OK');
    expect(second.last('room.closed').reason).toBe('unready');
  });

  test('starts as soon as the last guest is ready, once the host has pressed Start', () => {
    const team = publicLobby();
    must(team.host, { t: 'room.start' });
    must(team.players[1]!, READY);
    team.room.advance(1);
    expect(holders(team)).toEqual(['Ada', 'Guest']);
  });

  test('is not held by a player who toggles the ready mark, and waits for newcomers a minute at most', () => {
    const team = publicLobby({ humans: 3 });
    const { room, players } = team;
    must(players[1]!, READY);
    room.advance(50 * SECOND);
    for (const ready of [true, false]) must(players[2]!, { t: 'room.ready', ready });
    expect(countdownOf(team)).toEqual(['start', 10]);
    const left = Array.from({ length: 5 }, () => {
      const visitor = greet(room);
      must(visitor, { t: 'room.join', code: CODE });
      must(visitor, { t: 'room.leave' });
      const seconds = countdownOf(team)?.[1];
      room.advance(14 * SECOND);
      return seconds;
    });
    expect([left, stateOf(team.host).inMatch]).toEqual([[20, 20, 20, 20, 14], true]);
  });

  test.each<ClientMessage>([
    { t: 'room.ready', ready: false },
    { t: 'room.setPublic', on: false },
    { t: 'room.setDifficulty', difficulty: 'ABYSS' },
  ])('calls off the countdown that the host began, at $t', (request) => {
    const team = publicLobby();
    must(team.host, { t: 'room.start' });
    must(team.host, request);
    team.room.advance(5 * MINUTE);
    expect([countdownOf(team), stateOf(team.host).inMatch]).toEqual([undefined, false]);
  });

  test('gives the whole countdown again after a restart', () => {
    const team = publicLobby();
    must(team.players[1]!, READY);
    team.room.advance(50 * SECOND);
    team.room.restart();
    const [host] = team.players.map((player) => resume(team.room, player));
    expect(countdownOf({ ...team, host: host! })).toEqual(['start', 60]);
  });

  test('starts no match that the day’s budget refuses, and says why', () => {
    const team = publicLobby({ humans: 3 });
    const { room, host, players } = team;
    must(players[1]!, READY);
    for (const player of players) {
      const standing = { newMatch: 'BUDGET', topUp: null } as const;
      const meter = newMeter({ address: 'one', credit: 100, standing }, room.now);
      player.serializeAttachment({ ...player.deserializeAttachment()!, meter });
    }
    room.advance(MINUTE);
    expect([host.last('error').code, countdownOf(team), room.stored.matchNo]).toEqual([
      'BUDGET',
      undefined,
      0,
    ]);
    expect(stateOf(host).seats.map((seat) => seat?.ready)).toEqual([false, false, false, undefined]);
  });

  test('leaves two minutes to read a result', () => {
    const team = playTo(startMatch(publicLobby()), 'RESULT');
    must(team.players[1]!, READY);
    expect(stateOf(team.host).countdown).toEqual({
      kind: 'start',
      at: team.room.stored.endedAt! + 2 * MINUTE,
    });
  });

  test('fills the free seats with AI in the request that starts it', () => {
    const team = publicLobby({ humans: 1 });
    must(team.host, { t: 'room.start', fillWithAi: true });
    expect(holders(team)).toEqual(['Ada', 'AI 2 (bot)', 'AI 3 (bot)', 'AI 4 (bot)']);
  });

  test('unlike a private one, which waits for ever and adds no AI to a start that it refuses', () => {
    const team = fill(teamLobby(), 3);
    must(team.players[1]!, READY);
    expect(team.host.ask({ t: 'room.start', fillWithAi: true })).toBe('NOT_READY');
    team.room.advance(30 * MINUTE);
    expect([stateOf(team.host).inMatch, stateOf(team.host).seats[3]]).toEqual([false, null]);
  });
});

describe('a public match', () => {
  const publicPrep = (): Team => playTo(startMatch(publicLobby()), 'PREP');
  const autoplays = ({ host }: Team): boolean[] => [0, 1].map((seat) => seatView(host, seat).autoplay);

  function sitOutPrep(team: Team): void {
    must(team.players[1]!, { t: 'g.ready', ready: true });
    team.room.advanceUntil(() => phaseOf(team.host) !== 'PREP');
  }

  test('puts a host who lets a whole prep pass on autoplay, and gets another host', () => {
    const team = publicPrep();
    sitOutPrep(team);
    expect([autoplays(team), stateOf(team.host).hostId]).toEqual([[true, false], idOf(team.players[1]!)]);
    must(team.host, { t: 'g.autoplay', on: false });
  });

  test('leaves alone a player who was merely slow, as a private match does an idle one', () => {
    const [slow, idle] = [publicPrep(), teamInPrep()];
    must(slow.host, { t: 'g.buy', slot: 0 });
    for (const team of [slow, idle]) {
      sitOutPrep(team);
      expect([autoplays(team), stateOf(team.host).hostId]).toEqual([[false, false], idOf(team.host)]);
    }
  });

  test('gets another host when its host has been offline for a minute', () => {
    const { room, host, players } = publicPrep();
    host.drop();
    room.advance(MINUTE - 1);
    expect(stateOf(players[1]!).hostId).toBe(idOf(host));
    room.advance(1);
    expect(stateOf(players[1]!).hostId).toBe(idOf(players[1]!));
  });

  test('with timers off goes on two minutes after the first player is ready, and its replay verifies', () => {
    const team = publicLobby();
    const { room, host, players } = team;
    must(host, { t: 'room.setHouse', house: { timers: 'off' } });
    playTo(startMatch(team), 'PREP');
    room.advance(10 * MINUTE);
    expect(countdownOf(team)).toBeUndefined();
    must(host, { t: 'g.ready', ready: true });
    room.advance(119 * SECOND);
    must(players[1]!, { t: 'g.freeze' });
    expect([countdownOf(team), phaseOf(host)]).toEqual([['turn', 1], 'PREP']);
    room.advance(SECOND);
    expect([autoplays(team), phaseOf(host)]).toEqual([[false, true], 'COMBAT']);
    must(players[1]!, { t: 'g.autoplay', on: false });
    verifiedReplay(team);
  });

  test('ends a pause after a minute', () => {
    const team = publicPrep();
    const { room, host } = team;
    const { deadline } = host.last('m.public');
    must(host, { t: 'g.pause', on: true });
    room.advance(59 * SECOND);
    expect([countdownOf(team), host.last('m.public').paused]).toEqual([['pause', 1], true]);
    room.advance(SECOND);
    expect(host.last('m.public')).toMatchObject({ paused: false, deadline: deadline + MINUTE });
  });

  test('drops an unanswered vote after 20 s, and allows three', () => {
    const team = startMatch(publicLobby());
    const { room, host } = team;
    const propose = { t: 'room.rerollSetup', setupRevision: host.last('m.public').setupRevision } as const;
    for (let votes = 0; votes < 3; votes++) {
      must(host, propose);
      expect(countdownOf(team)).toEqual(['vote', 20]);
      room.advance(20 * SECOND);
      expect([countdownOf(team), host.last('m.public').deadline]).toEqual([
        undefined,
        room.now + 25 * SECOND,
      ]);
    }
    expect(host.ask(propose)).toBe('ROUND_LIMIT');
  });
});
