// What others do to the budget, around the room that a test looks at.
import { addressOf, type LeaseAsk } from '#protocol/budget.ts';
import { must } from '../table.ts';
import type { Lobby, Site } from './site.ts';

export const HOME = '203.0.113.7';
export const ELSEWHERE = '198.51.100.9';

export function start(site: Site, table: Lobby): Lobby {
  site.answerPromptly(table.room);
  must(table.host, { t: 'room.start' });
  site.deliver(table.room);
  return table;
}

/** Others take so much of the day's budget, with leases that they keep. */
export function crowd(site: Site, upTo: number): void {
  const cost = { rows: upTo - site.spent - 1, requests: 0 };
  site.call().hear([{ t: 'lease', asks: [], settled: [{ address: null, cost }], addresses: [] }], site.now);
}

/** Somebody else at the address opens sockets until it gets no more. */
export function exhaustVisits(site: Site, address: string): void {
  while (site.call().admit(address, 'enter', site.now).credit > 0);
}

/** Other running matches at the address take what is left for those, too. */
export function exhaust(site: Site, address: string): void {
  exhaustVisits(site, address);
  const cost = { rows: 50, requests: 0 };
  const asks: LeaseAsk[] = [{ id: 1, address: addressOf(address), kind: 'running', cost }];
  while (!site.call().hear([{ t: 'lease', asks, settled: [], addresses: [] }], site.now).leases!.verdicts[1]);
}
