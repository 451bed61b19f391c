import { expect, test } from 'vitest';
import { advanceBattle, createBattle, fieldMeta } from '#sim/battle/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { botTurn, phaseOf, soloLobby, toPrep } from '#test/room-object/table.ts';
import { interpolate } from '#web/lib/battle/interpolate.ts';
import { BattleReceiver } from '#web/lib/battle/receiver.ts';

/** A receiver wired to a real room on a fake clock, as round 1's battle starts. */
function setUp() {
  const table = toPrep(soloLobby({ COMBAT: 'server' }));
  const { room, host } = table;
  botTurn(table);
  const receiver = new BattleReceiver(() => room.now);
  function pass(ms: number, { linked = true } = {}) {
    room.advance(ms);
    if (linked) for (const message of host.take()) receiver.receive(message);
    receiver.advance();
  }
  const frames = (count: number, options?) =>
    Array.from({ length: count }, () => {
      pass(10, options);
      return receiver.takeFrame()!;
    });
  pass(0);
  return { room, host, receiver, pass, frames };
}

test('the picture moves on at every frame, an eighth of a second behind the stream', () => {
  const { frames } = setUp();
  const drawn = frames(400).map(({ snapshot }) => snapshot.gt);
  expect(drawn.at(-1)).toBeCloseTo(2 * (4 - 0.125), 3);
  for (let frame = 300; frame < 400; frame++) expect(drawn[frame]! - drawn[frame - 1]!).toBeCloseTo(0.02, 3);
});

test('every event is shown once and in order, and the readout ends as the battle did', () => {
  const { host, receiver, frames } = setUp();
  const drawn = [];
  while (phaseOf(host) !== 'SETTLE') drawn.push(...frames(1));
  expect(drawn.filter(({ meta }) => meta)).toEqual([drawn[0]]);
  expect(drawn.flatMap(({ events }) => events)).toEqual(host.all('b.ev').flatMap(({ ev }) => ev));
  expect(receiver.readout()).toMatchObject({ ...host.last('b.snap').progress, done: true, speed: 2 });
  expect(receiver.meter()).toEqual(host.last('b.stats').meter);
  while (phaseOf(host) !== 'ROUND_START') frames(1);
  expect([receiver.readout(), receiver.takeFrame()]).toEqual([null, null]);
});

test('when the stream stalls the picture waits at its newest snapshot, and never runs backwards', () => {
  const { frames } = setUp();
  frames(200);
  const stalled = frames(50, { linked: false }).map(({ snapshot }) => snapshot.gt);
  const after = frames(200).map(({ snapshot }) => snapshot.gt);
  expect(stalled.at(-1)).toBe(4);
  expect([...stalled, ...after]).toEqual([...stalled, ...after].sort((a, b) => a - b));
  expect(after.at(-1)).toBeCloseTo(2 * (4.5 - 0.125), 2);
});

test('a tab that was hidden starts its picture afresh, with the units that are there now', () => {
  const { host, receiver, pass, frames } = setUp();
  frames(1);
  for (let pulses = 0; pulses < 16; pulses++) pass(250);
  const { meta, events } = receiver.takeFrame()!;
  const { spec, fieldId, gt } = receiver.readout()!;
  const battle = createBattle(spec, plainContent);
  advanceBattle(battle, Math.round(gt * 30));
  expect([meta, events]).toEqual([fieldMeta(battle, fieldId), []]);
  expect(meta!.units).not.toEqual(host.last('m.field').units);
  const { id } = meta!.units.at(-1)!;
  expect(receiver.inspect(id)!.unit).toEqual(meta!.units.at(-1));
});

test.each([
  ['walks in a straight line', {}, {}, 4, [5, 4.75, 4.5, 4.25]],
  ['stands until its recovery ends', { stand: [[7, 1.2]] }, {}, 4, [5, 5, 5, 4.5]],
  [
    'walks from the start if its recovery was cut',
    { stand: [[7, 1.2]] },
    { standCut: [[7, 1.1]] },
    4,
    [5, 4.75, 4.5, 4.25],
  ],
  ['is not drawn on its way through a portal', {}, {}, 15, [5, 5, 5, 5]],
])('between two snapshots an enemy %s', (_, before, after, toX, xs) => {
  const snap = (gt, x, lists) => ({ gt, units: [[7, x, 9, 50, 100, 0, 0, 0, 1]], ...lists });
  const drawn = [1, 1.1, 1.2, 1.3].map(
    (gt) => interpolate(snap(1, 5, before), snap(1.4, toX, after), gt).units[0]![1],
  );
  expect(drawn).toEqual(xs.map((x) => expect.closeTo(x)));
});
