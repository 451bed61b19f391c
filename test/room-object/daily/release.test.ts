import { expect, test } from 'vitest';
import type { DirectoryNotice } from '#protocol/directory.ts';
import { idOf, must, SECOND, type Table } from '../table.ts';
import { autoplay, Site } from './site.ts';

const counts = ({ host }: Table): boolean => host.last('room.state').daily!.counts;
const hasAttempt = (site: Site, name: string): boolean => counts(site.lobby([name]));
const hear = (site: Site, notices: DirectoryNotice[]) => site.directory.wake().hear(notices, site.now);

/** Starts with a directory that does not answer, and gives what the room has sent it. */
function startInVain({ room, host }: Table): Record<'claim' | 'release', DirectoryNotice[]> {
  host.tell({ t: 'room.start', rid: 77 });
  room.advance(5 * SECOND);
  expect(host.answerTo(77)).toBe('DAILY_DOWN');
  const sent = room.outbox.splice(0).flat();
  return {
    claim: sent.filter(({ t }) => t === 'daily.claim'),
    release: sent.filter(({ t }) => t === 'daily.release'),
  };
}

test('a guest who is kicked as the match is starting keeps their attempt, and so does the host', () => {
  const site = new Site();
  const { room, host, players } = site.lobby(['Ada', 'Bo']);
  host.tell({ t: 'room.start', rid: 77 });
  must(host, { t: 'room.kick', seat: 1, playerId: idOf(players[1]!) });
  room.deliverTo(site.directory);
  expect([host.answerTo(77), hasAttempt(site, 'Ada'), hasAttempt(site, 'Bo')]).toEqual([
    'NOT_READY',
    true,
    true,
  ]);
});

test.each([
  ['claim', 'release'],
  ['release', 'claim'],
] as const)('after DAILY_DOWN a new room is ranked, if the %s arrives before the %s', (first, second) => {
  const site = new Site();
  const sent = startInVain(site.lobby(['Ada']));
  hear(site, sent[first]);
  hear(site, sent[second]);
  site.played(['Ada'], { rounds: 1 });
  expect(site.ranks()).toEqual(['solo 1 Ada 1000']);
});

test('a lobby that heard of a claim before its release is ranked all the same', () => {
  const site = new Site();
  const { claim, release } = startInVain(site.lobby(['Ada']));
  hear(site, claim);
  const next = site.lobby(['Ada']);
  expect(counts(next)).toBe(false);
  hear(site, release);
  expect(counts(site.start(next))).toBe(true);
});

test('a room that all have left repeats a lost release until it is acknowledged, and then goes', () => {
  const site = new Site();
  const { room, host } = site.lobby(['Ada']);
  host.tell({ t: 'room.start' });
  must(host, { t: 'room.leave' });
  hear(site, room.outbox.splice(0).flat());
  room.restart();
  room.advance(5 * SECOND);
  room.outbox.length = 0;
  expect(hasAttempt(site, 'Ada')).toBe(false);
  room.advance(10 * SECOND);
  room.deliverTo(site.directory);
  expect([hasAttempt(site, 'Ada'), room.isBlank]).toEqual([true, true]);
});

test('a late release frees nobody who has since played, and the next try frees whom it leaves out', () => {
  const site = new Site();
  const table = site.lobby(['Ada', 'Bo']);
  const { claim, release } = startInVain(table);
  hear(site, claim);
  must(table.host, { t: 'room.kick', seat: 1, playerId: idOf(table.players.pop()!) });
  site.start(table);
  hear(site, release);
  hear(site, claim);
  expect([hasAttempt(site, 'Ada'), hasAttempt(site, 'Bo')]).toEqual([false, true]);
  autoplay(table, 1);
  must(table.host, { t: 'g.leave' });
  table.room.deliverTo(site.directory);
  expect(site.ranks()).toEqual(['coop 1 Ada 1000']);
});

test('the seed of a released try starts no match, even while the next try waits', () => {
  const site = new Site();
  const table = site.lobby(['Ada']);
  const { room, host } = table;
  const late = hear(site, startInVain(table).claim);
  host.tell({ t: 'room.start', rid: 78 });
  room.wake().answered(late, room.now);
  expect([host.answerTo(78), host.last('room.state').inMatch]).toEqual([undefined, false]);
});

test('a match that began and was called off stays spent, though a later try is released', () => {
  const site = new Site();
  const table = site.start(site.lobby(['Ada']));
  table.room.edit((room) => {
    room.play = null;
    delete room.daily!.attempt;
  });
  const { claim, release } = startInVain(table);
  hear(site, [...claim, ...release]);
  expect([release.length, hasAttempt(site, 'Ada')]).toEqual([1, false]);
});
