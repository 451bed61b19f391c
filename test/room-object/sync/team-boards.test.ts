import { describe, expect, test } from 'vitest';
import { POST } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { withBoards } from '#web/lib/state/team-boards.ts';
import { must, resume, spectate } from '../table.ts';
import { playTo, teamInPrep } from '../team.ts';

const MIDDLE_ROUND = 7;

/** For each message since the last look, the seat and size of each board. */
const boardsSent = (viewer: FakeClient): (number | undefined)[][][] =>
  viewer
    .take()
    .flatMap((message) =>
      message.t === 'm.boards' ? [message.boards.map(({ seat, board }) => [seat, board?.length])] : [],
    );

function fieldGunner(player: FakeClient): void {
  must(player, { t: 'g.buy', slot: 0 });
  const { uid } = player.last('m.private').hand.find((piece) => piece?.kind === 'chess')!;
  must(player, { t: 'g.move', uid, to: POST, dir: 'RIGHT' });
}

describe('m.boards', () => {
  test("begins with the middle round's prep, and holds only the others' boards", () => {
    const team = teamInPrep({ humans: 3 }, MIDDLE_ROUND - 1);
    expect(boardsSent(playTo(team, 'ROUND_START').host)).toEqual([]);
    expect(boardsSent(playTo(team, 'PREP').host)).toEqual([
      [
        [1, 1],
        [2, 1],
      ],
    ]);
    const [board] = team.host.last('m.boards').boards;
    expect(Object.keys(board!)).toEqual(['seat', 'board', 'terrain', 'playerEffects']);
  });

  test('is not sent for a move, but for the Ready after it, and then only with what has changed', () => {
    const { host, players } = teamInPrep({ humans: 3 }, MIDDLE_ROUND);
    const mate = players[1]!;
    host.take();
    fieldGunner(mate);
    expect(boardsSent(host)).toEqual([]);
    for (const ready of [true, false, true]) must(mate, { t: 'g.ready', ready });
    expect(boardsSent(host)).toEqual([[[1, 1]]]);
  });

  test('leaves out a board that is the same as the last, and a page keeps that one', () => {
    const { room, host, players } = teamInPrep({}, MIDDLE_ROUND);
    const mate = players[1]!;
    fieldGunner(mate);
    for (const ready of [true, false]) must(mate, { t: 'g.ready', ready });
    host.take();
    room.edit(({ play }) => play!.match.players[1]!.terrain.push('drain'));
    must(mate, { t: 'g.ready', ready: true });
    expect(boardsSent(host)).toEqual([[[1, undefined]]]);
    const { board, terrain } = mate.last('m.private');
    expect(host.all('m.boards').reduce(withBoards, [])).toEqual([
      { seat: 1, board, terrain, playerEffects: [] },
    ]);
  });

  test('is not sent again after a wake, and is sent whole after a reload and to a spectator', () => {
    const team = teamInPrep({}, MIDDLE_ROUND);
    const { room, host } = team;
    host.take();
    room.evict();
    fieldGunner(host);
    must(host, { t: 'g.ready', ready: true });
    expect(boardsSent(host)).toEqual([]);
    expect(boardsSent(resume(room, host))).toEqual([[[1, 0]]]);
    expect(boardsSent(spectate(team))).toEqual([
      [
        [0, 1],
        [1, 0],
      ],
    ]);
  });

  test('is never sent to a lone player', () => {
    expect(boardsSent(teamInPrep({ humans: 1 }, MIDDLE_ROUND).host)).toEqual([]);
  });
});
