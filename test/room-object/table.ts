// Brings a room on a fake clock to the point at which a test starts.
import { expect } from 'vitest';
import type { ClientMessage, RequestOf, ServerMessageOf } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import { nextIntent } from '#sim/bot/index.ts';
import type { Content } from '#sim/content.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import type { ModeChoice } from '#sim/ruleset/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { CODE, FakeRoom, RULES, type FakeClient } from '#test/support/fake-room.ts';
import { botViewOf } from '#test/support/bot-view.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Table {
  room: FakeRoom;
  /** By seat. */
  players: FakeClient[];
  host: FakeClient;
}

type Variables = Record<string, string>;
type Start = ServerMessageOf<'b.start'>;

export function must(client: FakeClient, message: ClientMessage): void {
  expect(client.ask(message), message.t).toBe('OK');
}

export const emptyRoom = (variables: Variables = {}, content: Content = plainContent): FakeRoom =>
  new FakeRoom(content, { MATCH_SEED: 'seed-of-the-tests', ...variables });

export function greet(room: FakeRoom, { minted = false, name = 'Guest' } = {}): FakeClient {
  const client = room.connect({ minted });
  must(client, { t: 'hello', name, version: 1, rules: RULES });
  return client;
}

/** A new socket that says hello with the token of an old one. */
export function resume(room: FakeRoom, old: FakeClient, hints: Partial<RequestOf<'hello'>> = {}): FakeClient {
  const client = room.connect();
  client.ask({ t: 'hello', name: 'Again', token: old.last('welcome').token, rules: RULES, ...hints });
  return client;
}

export const idOf = (client: FakeClient): string => client.last('welcome').playerId;
export const phaseOf = (client: FakeClient): Phase => client.last('m.public').phase;
export const typesOf = (client: FakeClient): string[] => client.take().map(({ t }) => t);

export function lobby(choice: ModeChoice, variables?: Variables, content?: Content): Table {
  const room = emptyRoom(variables, content);
  const host = greet(room, { minted: true, name: 'Ada' });
  must(host, { t: 'room.create', ...choice });
  return { room, host, players: [host] };
}

export const soloLobby = (variables?: Variables, content?: Content): Table =>
  lobby({ mode: 'solo', difficulty: 'FUNNY' }, variables, content);

export function coopLobby(size: number, variables?: Variables, content?: Content): Table {
  return fill(lobby({ mode: 'coop', difficulty: 'FUNNY' }, variables, content), size);
}

/** Guests join until there are `size` humans. */
export function fill(table: Table, size: number): Table {
  while (table.players.length < size) {
    const guest = greet(table.room);
    must(guest, { t: 'room.join', code: CODE });
    table.players.push(guest);
  }
  return table;
}

export function spectate({ room }: Table): FakeClient {
  const spectator = greet(room, { name: 'Onlooker' });
  must(spectator, { t: 'room.spectate', code: CODE });
  return spectator;
}

export function startMatch<Kind extends Table>(table: Kind): Kind {
  for (const guest of table.players.slice(1)) must(guest, { t: 'room.ready', ready: true });
  must(table.host, { t: 'room.start' });
  return table;
}

/** Lets the bot play every seat until it has nothing to do. */
export function botTurn({ room, players }: Table): void {
  for (let acted = true; acted;) {
    acted = false;
    for (const player of players) {
      const intent = nextIntent(botViewOf(player, room.env.content));
      if (!intent) continue;
      room.advance(25);
      must(player, intent);
      acted = true;
    }
  }
}

export function runTo({ room, host }: Table, phase: Phase): void {
  room.advanceUntil(() => phaseOf(host) === phase);
}

export function toPrep(table: Table, round = 1): Table {
  botTurn(startMatch(table));
  if (round > 1) table.room.edit((stored) => (stored.play!.match.round = round - 1));
  runTo(table, 'PREP');
  return table;
}

/** Readies every seat as it stands. */
export function fight({ players, host }: Table): Start {
  for (const player of players) must(player, { t: 'g.ready', ready: true });
  return host.last('b.start');
}

export const honestResult = ({ room }: Table, { spec }: Start): BattleResult =>
  runBattle(spec, room.env.content);

/** When the field's clock shows `gameSeconds`. */
export const momentOf = ({ startAt, speed }: Start, gameSeconds: number): number =>
  startAt + Math.ceil((gameSeconds / speed) * 1000);

/** Runs the battle as a browser would, with a progress report every five seconds. */
export function reportHonestly(table: Table, player: FakeClient = table.host): BattleResult {
  const { room } = table;
  const start = player.last('b.start');
  const { battleId } = start;
  const result = honestResult(table, start);
  const end = momentOf(start, result.time);
  while (room.now < end) {
    room.advance(Math.min(5 * SECOND, end - room.now));
    player.tell({ t: 'b.progress', battleId, gt: 0, killed: 0, total: result.total });
  }
  must(player, { t: 'b.result', battleId, result });
  return result;
}

/** Plays a solo match from wherever it is to its result. */
export function playOut(table: Table): ServerMessageOf<'m.result'> {
  const { room, host } = table;
  const waitsForPlayer = (): boolean => ['PREP', 'RESULT'].includes(phaseOf(host));
  for (botTurn(table); phaseOf(host) !== 'RESULT'; botTurn(table)) {
    const fighting = host.last('m.public').fields.some(({ live }) => live);
    if (fighting && host.last('b.start').authoritative) reportHonestly(table);
    room.advanceUntil(waitsForPlayer);
  }
  return host.last('m.result');
}
