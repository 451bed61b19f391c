import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, inject, test } from 'vitest';
import { alterRooms } from '#test/support/quota.ts';
import { replayIn } from '#test/support/replays.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import type { WireClient } from '#test/support/wire-client.ts';
import { must, reach, resume } from './player.ts';
import { gather, hasEnded, playUntil, type WireTeam } from './team.ts';

let server: TestServer;
afterEach(() => server.stop());

const idOf = (player: WireClient): string => player.last('welcome').playerId;

async function teamInPrep(WAIT_SCALE: string): Promise<WireTeam> {
  const variables = { TIME_SCALE: '40', WAIT_SCALE, MATCH_SEED: '1', ADDRESS_LIMIT: 'off' };
  server = await startServer(variables, inject('campaignBuildDir'));
  const team = await gather(server.url, 2);
  await must(team.players[0]!, { t: 'room.start' });
  await playUntil(team, (host) => host.last('m.public').phase === 'PREP');
  return team;
}

test('a prep that ran out while the server was down goes on once both are back, and a pause outlasts kill -9', async () => {
  const { players } = await teamInPrep('8');
  const own = players.map((player) => player.last('m.private'));
  const { deadline, serverNow } = players[0]!.last('m.public');
  await server.kill();
  await sleep(deadline - Date.now() + 100);
  await server.start();

  const first = await resume(server.url, players[0]!);
  const waiting = first.last('m.public');
  expect(waiting).toMatchObject({ phase: 'PREP', pause: { by: null, waitingFor: [idOf(players[1]!)] } });
  expect(waiting.deadline - waiting.pause!.since).toBe(deadline - serverNow);
  const second = await resume(server.url, players[1]!);
  expect(second.last('m.public')).toMatchObject({ phase: 'PREP', paused: false });
  expect([first, second].map((player) => player.last('m.private'))).toEqual(own);

  await must(second, { t: 'g.pause', on: true });
  const { pause } = second.last('m.public');
  await server.restart();
  expect((await resume(server.url, first)).last('m.public')).toMatchObject({
    pause,
    pausesLeft: { [idOf(second)]: 2 },
  });
});

test('sockets that are all silent as a prep runs out are closed, and the prep is there on return', async () => {
  const { players } = await teamInPrep('3');
  expect(await Promise.all(players.map((player) => player.closed()))).toEqual([1001, 1001]);
  const back = await resume(server.url, players[0]!);
  expect(back.last('m.public')).toMatchObject({ phase: 'PREP', round: 1, paused: true });
});

test('the AI plays for a player who has gone, who gets the result and replay after the room has moved on', async () => {
  const team = await teamInPrep('10');
  const [host, guest] = team.players as [WireClient, WireClient];
  guest.close();
  await playUntil({ ...team, players: [host] }, hasEnded);
  const result = host.last('m.result');
  expect(result.players[1]).toMatchObject({ playerId: idOf(guest), alive: true });
  expect(result.players[1]!.lineup).not.toEqual([]);

  await must(host, { t: 'room.kick', seat: 1, playerId: idOf(guest) });
  await must(host, { t: 'room.start' });
  await must(host, { t: 'g.leave' });
  expect(replayIn(host.last('m.replay')).result.reason).toBe('abandoned');
  await server.restart();
  const back = await resume(server.url, guest);
  expect(back.frames).toMatchObject([
    { resumed: false, missedResults: 1 },
    result,
    { matchNo: 1 },
    { t: 'ok' },
  ]);
  expect({ t: 'm.result', ...replayIn(back.last('m.replay')).result }).toEqual(result);
});

test('bots whose turns a deadline overtakes finish seat by seat, and then the battles begin', async () => {
  // A prep of under a second, which is less than a bot waits before its turn.
  const variables = { WAIT_SCALE: '200', MATCH_SEED: '1', ADDRESS_LIMIT: 'off' };
  server = await startServer(variables, inject('campaignBuildDir'));
  const [host] = (await gather(server.url, 2)).players as [WireClient];
  await must(host, { t: 'room.addBot' });
  await must(host, { t: 'room.addBot' });
  await must(host, { t: 'room.start' });
  await reach(host, 'COMBAT');
  const boards = host.frames
    .filter((frame) => frame.t === 'm.public')
    .filter(({ phase }) => phase === 'PREP' || phase === 'COMBAT')
    .map(
      ({ phase, players }) => `${phase} ${players.map(({ boardCount }) => Math.sign(boardCount)).join('')}`,
    );
  expect([...new Set(boards)].filter((board) => board !== 'PREP 0011')).toEqual([
    'PREP 0000',
    'PREP 0010',
    'COMBAT 0011',
  ]);
});

test('the lookup of a room that cannot be read says so', async () => {
  server = await startServer({}, inject('campaignBuildDir'));
  const { code } = await gather(server.url, 1);
  await alterRooms(server, `UPDATE snapshot SET room = '{"code":'`);
  const reply = await fetch(`${server.url}/api/rooms/${code}`);
  expect([reply.status, await reply.json()]).toMatchObject([
    409,
    {
      error: 'ROOM_UNREADABLE',
      message: 'This room is stored in a form that the server cannot read. It is kept as it is.',
      details: { code, reason: 'unreadable' },
    },
  ]);
});
