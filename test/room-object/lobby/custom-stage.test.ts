import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { customStageId, hasStage, stageOf } from '#sim/custom-stage.ts';
import { differenceUnder, replayIn, YARD } from '#test/support/replays.ts';
import { coopLobby, must, playOut, soloLobby, startMatch } from '../table.ts';

const YARD_ID = 'custom:rrrrrrfrhhwbbfrrmrrrfrrrRrrr:8';

test("a custom stage's id gives back its tiles and devices, for every shipped stage too", () => {
  expect(customStageId(YARD)).toBe(YARD_ID);
  for (const { board, crates, blowers = [] } of [YARD, ...content.stages.values()]) {
    const stage = stageOf(content, customStageId({ board, crates, blowers }));
    expect([stage.board, new Set(stage.crates), stage.blowers]).toEqual([board, new Set(crates), blowers]);
  }
  expect([YARD_ID, 'custom:rrr:', `${YARD_ID}2`, 'gannet-quay'].map((id) => hasStage(content, id))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('a match on a custom stage keeps it through a reroll, is played to its end, and has a replay', () => {
  const table = soloLobby({}, content);
  const { host } = table;
  must(host, { t: 'room.setStage', stage: YARD });
  expect(host.last('room.state').stage).toEqual({ id: YARD_ID, name: YARD.name });
  startMatch(table);
  must(host, { t: 'room.rerollSetup', setupRevision: 0 });
  expect(host.last('m.public')).toMatchObject({ setupRevision: 1, stageId: YARD_ID });

  expect(playOut(table).stageId).toBe(YARD_ID);
  expect(new Set(host.all('b.start').map(({ spec }) => spec.stageId))).toEqual(new Set([YARD_ID]));
  expect(table.room.logged('match.ended')).toMatchObject([{ mismatches: 0, rejected: 0, checked: 9 }]);
  must(host, { t: 'room.replay' });
  expect(differenceUnder(replayIn(host.last('m.replay')), content)).toBeNull();

  must(host, { t: 'room.setStage', stage: null });
  expect(startMatch(table).host.last('m.public').stageId).toBe('gannet-quay');
});

test("a change of stage clears the others' ready marks, and the same stage again does not", () => {
  const { host, players } = coopLobby(2);
  const readyAfter = (stage) => {
    must(players[1]!, { t: 'room.ready', ready: true });
    must(host, { t: 'room.setStage', stage });
    return host.last('room.state').seats[1]!.ready;
  };
  expect([null, YARD, YARD, null].map(readyAfter)).toEqual([true, false, true, false]);
});

test.each([
  [
    { board: ['rrr#rrf', 'rrr#rrf', 'rrr#rrf', 'rrr#rrr'], crates: [] },
    'BAD_TARGET',
    'stage.board',
    'the goal cannot be reached from the lower gate',
  ],
  [
    { board: ['rrrrrr#', 'rrrrrr#', 'rrrrrrr', 'rrrrrrr'] },
    'BAD_TARGET',
    'stage.board',
    'the goal cannot be reached from the upper gate',
  ],
  [
    { board: ['fffffff', 'fffffff', 'fffffff', 'rrrrrrr'] },
    'BAD_TARGET',
    'stage.board',
    'it has 6 ground tiles for operators, and needs 8',
  ],
  [
    { crates: [{ row: 11, col: 6 }] },
    'BAD_TARGET',
    'stage.crates',
    'the crate at (11,6) stands where nobody can walk',
  ],
  [
    { board: ['rrrrrrf', 'rrrErrf', 'rrrrrrf', 'rrrrrrr'] },
    'BAD_MSG',
    'stage.board.1',
    'A line is 7 of the letters',
  ],
  [{ crates: [{ row: 9, col: 2 }] }, 'BAD_MSG', 'stage.crates.0.col', '>=3'],
  [{ name: ' ' }, 'BAD_MSG', 'stage.name', '1-24 characters'],
])('the server refuses a stage with %j', (change, code, detail, cause) => {
  const { room, host } = soloLobby({}, content);
  const { writes } = room;
  host.ask({ t: 'room.setStage', stage: { ...YARD, ...change } });
  expect(host.last('error')).toMatchObject({ code, detail, msg: expect.stringContaining(cause) });
  expect([room.writes, room.stored.stage]).toEqual([writes, undefined]);
});
