import { expect, test } from 'vitest';
import type { FakeClient } from '#test/support/fake-room.ts';
import { must, spectate } from '../table.ts';
import { startedTeam, teamInPrep } from '../team.ts';

const toastsOf = (client: FakeClient) =>
  client.take().flatMap((message) => (message.t === 'm.toast' ? message.text : []));

test.each([
  ['the briefing', startedTeam],
  ['a prep', teamInPrep],
])('a player who abandons in %s is named to the others and to spectators', (_, setUp) => {
  const team = setUp();
  const leaver = team.players[1]!;
  const clients = [team.host, spectate(team), leaver];
  const news = { key: 'ui.seats.news.abandoned', params: { name: leaver.last('welcome').name } };
  clients.forEach(toastsOf);
  must(leaver, { t: 'g.leave' });
  expect(clients.map(toastsOf)).toEqual([[news], [news], []]);
});
