import { expect, test } from 'vitest';
import { changeSeat, noteDisconnect, takeNotices, waitOf } from '#sim/match/index.ts';
import { Table } from './table.ts';

/** p1 has confirmed the briefing, and p0 has proposed a reroll. */
function voting(): Table {
  const table = new Table({ seats: 'HHBH' });
  table.do({ t: 'g.infoReady' }, 'p1');
  table.do({ t: 'room.rerollSetup', setupRevision: 0 });
  return table;
}

const confirmed = (table: Table) => table.shared().players.map(({ ready }) => ready);

test('a vote asks every human, counts the proposer as agreeing, holds the timer and blocks confirming', () => {
  const table = voting();
  expect(table.shared({ deadline: 5000 })).toMatchObject({
    deadline: 0,
    rerollVote: { id: 1, proposerId: 'p0', voters: ['p0', 'p1', 'p3'], agreed: ['p0'] },
  });
  expect(waitOf(table.match)).toEqual({ step: 0, kind: 'people', seconds: 25, held: true });
  expect(table.try({ t: 'g.infoReady' }, 'p3')).toBe('WRONG_PHASE');
  expect(() => table.advance()).toThrow('No deadline is due');
});

test.each([
  ['a no', (table) => table.do({ t: 'g.rerollVote', voteId: 1, agree: false }, 'p3')],
  ['a cancel', (table) => table.do({ t: 'room.cancelReroll', voteId: 1 })],
  ['a disconnect', (table) => noteDisconnect(table.match, 'p3')],
  ['a leave', (table) => table.do({ t: 'g.leave' }, 'p3')],
])('after %s the same wait goes on, with the same setup and confirmations', (_, refuse) => {
  const table = voting();
  const setup = structuredClone(table.match.setup);
  refuse(table);
  expect(waitOf(table.match)).toEqual({ step: 0, kind: 'people', seconds: 25 });
  expect([table.match.setup, table.shared().rerollVote, confirmed(table)]).toEqual([
    setup,
    null,
    [false, true, true, false],
  ]);
});

test.each([
  ['declined', 'p3', ['p0', 'p1'], (table) => table.do({ t: 'g.rerollVote', voteId: 1, agree: false }, 'p3')],
  ['withdrawn', 'p0', ['p1', 'p3'], (table) => table.do({ t: 'room.cancelReroll', voteId: 1 })],
  ['offline', 'p3', ['p0', 'p1'], (table) => noteDisconnect(table.match, 'p3')],
  ['left', 'p3', ['p0', 'p1'], (table) => table.do({ t: 'g.leave' }, 'p3')],
  [
    'seated',
    'p2',
    ['p0', 'p1', 'p3'],
    ({ match, content }) => changeSeat(match, content, { t: 'seat', seat: 2, name: 'Di', isBot: false }),
  ],
])('a vote that ends as "%s" tells the other voters so, and names %s', (how, byId, told, end) => {
  const table = voting();
  end(table);
  const { name } = table.match.players.find(({ playerId }) => playerId === byId)!;
  const text = { key: `ui.vote.ended.${how}`, params: { name } };
  expect(takeNotices(table.match).filter(({ t }) => t === 'm.toast')).toEqual(
    told.map((playerId) => ({ t: 'm.toast', playerId, kind: 'info', text })),
  );
});

test('unanimity draws another setup, raises the revision, clears confirmations and restarts the wait', () => {
  const table = voting();
  const { entryIds } = table.match.setup;
  table.do({ t: 'g.rerollVote', voteId: 1, agree: true }, 'p1');
  expect(table.shared().setupRevision).toBe(0);
  table.do({ t: 'g.rerollVote', voteId: 1, agree: true }, 'p3');
  expect(table.match.setup.entryIds).not.toEqual(entryIds);
  expect([table.shared().setupRevision, confirmed(table)]).toEqual([1, [false, false, true, false]]);
  expect(waitOf(table.match)).toEqual({ step: 1, kind: 'people', seconds: 25 });
  expect([table.try({ t: 'g.infoReady' }), table.try({ t: 'g.infoReady', setupRevision: 1 })]).toEqual([
    'BAD_TARGET',
    'OK',
  ]);
});

test('a lone human rerolls at once', () => {
  const table = new Table({ seats: 'HB' });
  table.do({ t: 'room.rerollSetup', setupRevision: 0 });
  expect(table.shared()).toMatchObject({ setupRevision: 1, rerollVote: null });
});

test('a second proposal, a stale revision or vote, a second yes and a late proposal are refused', () => {
  const table = voting();
  expect(table.try({ t: 'room.rerollSetup', setupRevision: 0 })).toBe('WRONG_PHASE');
  expect(table.try({ t: 'g.rerollVote', voteId: 1, agree: true })).toBe('ALREADY');
  table.do({ t: 'room.cancelReroll', voteId: 1 });
  expect(noteDisconnect(table.match, 'p1')).toBe(false);
  expect(table.try({ t: 'room.rerollSetup', setupRevision: 1 })).toBe('BAD_TARGET');
  table.do({ t: 'room.rerollSetup', setupRevision: 0 });
  expect(table.try({ t: 'g.rerollVote', voteId: 1, agree: true }, 'p1')).toBe('BAD_TARGET');
  table.do({ t: 'room.cancelReroll', voteId: 2 });
  table.advance();
  expect(table.try({ t: 'room.rerollSetup', setupRevision: 0 })).toBe('WRONG_PHASE');
});
