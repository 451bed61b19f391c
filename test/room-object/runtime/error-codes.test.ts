import { expect, test } from 'vitest';
import { ERROR_CODES, type BudgetLimit, type ClientMessage, type ErrorCode } from '#protocol/index.ts';
import type { Piece, PlayerState } from '#sim/match/state.ts';
import { POST } from '#test/support/campaign.ts';
import { CODE, DISK_FULL, QUOTA_SPENT, type FakeClient } from '#test/support/fake-room.ts';
import { Site } from '../daily/site.ts';
import { emptyRoom, greet, idOf, must, resume, spectate } from '../table.ts';
import { playTo, startedTeam, teamInPrep, teamLobby, type Team } from '../team.ts';

type Attempt = [
  team: Pick<Team, 'room'>,
  sender: FakeClient,
  request: ClientMessage | Record<string, unknown>,
];

const gunner = (uid: number): Piece => ({
  uid,
  kind: 'chess',
  id: 'gunner-a',
  golden: true,
  tier: 1,
  items: [],
});
const JOIN = { t: 'room.join', code: CODE } as const;

const byHost = (team: Team, request: Attempt[2]): Attempt => [team, team.host, request];
const byStranger = (team: Attempt[0], request: Attempt[2]): Attempt => [team, greet(team.room), request];

function inPrepWith(
  holdings: (player: PlayerState) => Partial<PlayerState>,
  request: ClientMessage,
): Attempt {
  const team = teamInPrep();
  team.room.edit(({ play }) => Object.assign(play!.match.players[0]!, holdings(play!.match.players[0]!)));
  return byHost(team, request);
}

function whileWritesFail(error: string): Attempt {
  const team = teamInPrep();
  team.room.writeError = error;
  return byHost(team, { t: 'g.freeze' });
}

function createPast(limit: BudgetLimit): Attempt {
  const room = emptyRoom();
  const admission = { address: 'a', credit: 0, standing: { newMatch: limit, topUp: null, running: null } };
  const client = room.connect({ minted: true, admission });
  must(client, { t: 'hello', name: 'Ada' });
  return [{ room }, client, { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' }];
}

const ballast = (uid: number): Piece => ({ uid, kind: 'item', id: 'ballast', golden: false, tier: 1 });
const fullHand = (): Pick<PlayerState, 'hand'> => ({
  hand: Array.from({ length: 10 }, (_, slot) => ballast(100 + slot)),
});
const holdingOne = ({ hand }: PlayerState): Pick<PlayerState, 'hand'> => ({
  hand: hand.with(0, gunner(100)),
});

const ATTEMPTS: Record<Exclude<ErrorCode, 'DAILY_DOWN'>, () => Attempt> = {
  BAD_MSG: () => byHost(teamInPrep(), { t: 'g.emote', id: 'a sentence of my own' }),
  RATE() {
    const team = teamInPrep();
    must(team.host, { t: 'g.emote', id: 'aye' });
    return byHost(team, { t: 'g.emote', id: 'nay' });
  },
  NO_PAUSES() {
    const team = teamInPrep();
    for (const on of [true, false, true, false, true, false]) must(team.host, { t: 'g.pause', on });
    return byHost(team, { t: 'g.pause', on: true });
  },
  PAUSE_HELD() {
    const team = teamInPrep();
    must(team.players[1]!, { t: 'g.pause', on: true });
    return byHost(team, { t: 'g.pause', on: false });
  },
  NO_AI_SEAT: () => byStranger(teamInPrep(), { t: 'room.askSeat' }),
  ASK_LATER() {
    const team = teamInPrep({ bots: 1 });
    const asker = spectate(team);
    for (const t of ['room.askSeat', 'room.cancelAsk'] as const) must(asker, { t });
    return [team, asker, { t: 'room.askSeat' }];
  },
  KICKED() {
    const team = teamLobby();
    const guest = team.players[1]!;
    must(team.host, { t: 'room.kick', seat: 1, playerId: idOf(guest) });
    return [team, resume(team.room, guest), JOIN];
  },
  PHRASES_ONLY() {
    const team = teamLobby();
    must(team.host, { t: 'room.setPublic', on: true });
    return byHost(team, { t: 'room.chat', text: 'Hello' });
  },
  DAILY_FIXED: () => byHost(new Site().lobby(['Ada']), { t: 'room.setHouse', house: {} }),
  DAILY_OPEN: () => byHost(new Site().played(['Ada']), { t: 'room.replay' }),
  SESSION_IN_USE() {
    const team = teamLobby();
    const { token } = team.host.last('welcome');
    return [team, team.room.connect(), { t: 'hello', name: 'Tab', token, noReplace: true }];
  },
  NOT_IN_ROOM: () => byStranger(teamLobby(), { t: 'room.ready', ready: true }),
  ROOM_NOT_FOUND: () => byStranger({ room: emptyRoom() }, { t: 'room.spectate', code: CODE }),
  WRONG_ROOM: () => byStranger(teamLobby(), { t: 'room.spectate', code: 'ZZZZZZ' }),
  ROOM_FULL: () => byStranger(teamLobby({ bots: 2 }), JOIN),
  ROOM_STARTED: () => byStranger(startedTeam(), JOIN),
  NOT_HOST() {
    const team = teamLobby();
    return [team, team.players[1]!, { t: 'room.addBot' }];
  },
  NOT_READY: () => byHost(teamLobby(), { t: 'room.start' }),
  SPECTATOR() {
    const team = teamInPrep();
    return [team, spectate(team), { t: 'g.buy', slot: 0 }];
  },
  WRONG_PHASE: () => byHost(playTo(teamInPrep(), 'COMBAT'), { t: 'g.buy', slot: 0 }),
  ELIMINATED: () =>
    inPrepWith(() => ({ out: { roundsPassed: 0, lineup: [], bonds: [] } }), { t: 'g.unitStats' }),
  NOT_YOUR_TURN() {
    const team = playTo(startedTeam(), 'SP_DRAFT');
    const { turn } = team.host.last('m.public').sp!;
    const waiting = team.players.find((player) => player.last('welcome').playerId !== turn)!;
    return [team, waiting, { t: 'g.choice', idx: 0 }];
  },
  ALREADY: () => byHost(teamLobby(), { t: 'room.spectate', code: CODE }),
  NO_FUNDS: () => inPrepWith(() => ({ funds: 0 }), { t: 'g.refresh' }),
  MAX_LEVEL: () => inPrepWith(({ shop }) => ({ shop: { ...shop, level: 6 } }), { t: 'g.levelUp' }),
  SOLD_OUT() {
    const team = teamInPrep();
    must(team.host, { t: 'g.buy', slot: 0 });
    return byHost(team, { t: 'g.buy', slot: 0 });
  },
  HAND_FULL: () => inPrepWith(fullHand, { t: 'g.buy', slot: 0 }),
  BOARD_FULL: () =>
    inPrepWith((player) => ({ ...holdingOne(player), deployCap: 0 }), { t: 'g.move', uid: 100, to: POST }),
  BAD_TILE: () => inPrepWith(holdingOne, { t: 'g.move', uid: 100, to: { ...POST, row: 0 } }),
  TEMP_NOT_EMPTY: () =>
    inPrepWith(({ temp }) => ({ ...fullHand(), temp: temp.with(4, gunner(200)) }), {
      t: 'g.ready',
      ready: true,
    }),
  BAD_TARGET: () => byHost(teamInPrep(), { t: 'g.choice', idx: 0, choiceId: '1.1.1' }),
  NOT_TRADABLE: () =>
    inPrepWith(({ hand }) => ({ hand: hand.with(0, { ...gunner(100), items: [ballast(101)] }) }), {
      t: 'g.offer',
      uid: 100,
      price: 0,
    }),
  BAD_PRICE: () => inPrepWith(holdingOne, { t: 'g.offer', uid: 100, price: 99 }),
  OFFER_GONE: () => byHost(teamInPrep(), { t: 'g.take', offerId: 1 }),
  ROUND_LIMIT: () =>
    inPrepWith((player) => ({ ...holdingOne(player), thisRound: { ...player.thisRound, offersTaken: 3 } }), {
      t: 'g.offer',
      uid: 100,
      price: 0,
    }),
  BAD_KEY() {
    const room = emptyRoom({ CREATE_KEY: 'sesame' });
    return [{ room }, greet(room, { minted: true }), { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' }];
  },
  BUDGET: () => createPast('BUDGET'),
  ALLOWANCE: () => createPast('ALLOWANCE'),
  STORAGE: () => whileWritesFail(DISK_FULL),
  QUOTA: () => whileWritesFail(QUOTA_SPENT),
  INTERNAL() {
    const team = teamInPrep();
    team.room.env.content = { ...team.room.env.content, operators: new Map() };
    return byHost(team, { t: 'g.buy', slot: 0 });
  },
};

// DAILY_DOWN comes only after a wait, and is tested with the daily challenge.
const PROMPT_CODES = ERROR_CODES.filter((code) => code !== 'DAILY_DOWN');

test.each(PROMPT_CODES)('%s is the only answer to its request, and nothing is written', (code) => {
  const [{ room }, sender, request] = ATTEMPTS[code]();
  const { writes } = room;
  sender.take();
  expect(sender.ask(request)).toBe(code);
  expect([sender.take().length, room.writes]).toEqual([1, writes]);
});
