// Every type of request is either sent twice here, or has a reason why its second time is no repeat.
import { expect, test } from 'vitest';
import { clientMessage, type ClientMessage, type Request } from '#protocol/index.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith } from '#test/fixtures/match-content.ts';
import { POST } from '#test/support/campaign.ts';
import { CODE, RULES, type FakeClient } from '#test/support/fake-room.ts';
import { coopLobby, greet, idOf, must, SECOND, spectate, startMatch, type Table } from '../table.ts';
import { playTo, startedTeam, teamInPrep, teamLobby } from '../team.ts';

type Scene = () => [table: Table, sender: FakeClient, request: ClientMessage];

const by =
  (setUp: () => Table, request: ClientMessage | ((table: Table) => ClientMessage)): Scene =>
  () => {
    const table = setUp();
    return [table, table.host, typeof request === 'function' ? request(table) : request];
  };
const inLobby = (request: Parameters<typeof by>[1]): Scene => by(() => teamLobby({ bots: 1 }), request);
const inPrep = (request: Parameters<typeof by>[1]): Scene => by(teamInPrep, request);
const loadoutLobby = (): Table => coopLobby(2, {}, contentWith(LOADOUT_CAST));
const finished = (): Table => {
  const team = teamInPrep({ humans: 1 });
  team.room.edit(({ play }) => void (play!.match.players[0]!.lp = 1));
  return playTo({ ...team, leakers: [0] }, 'RESULT');
};

function bought({ host }: Table): number {
  must(host, { t: 'g.buy', slot: 0 });
  return host.last('m.private').hand.find(Boolean)!.uid;
}

const LOADOUT = { t: 'room.loadout', entries: { veteran: { skill: 1, module: 'none' } } } as const;
const COSTS = 'It spends or uses up something each time.';
const ENDS = 'What it acts on is gone afterwards, so a second one is refused.';

const REQUESTS: Record<Request['t'], Scene | Scene[] | string> = {
  ka: inLobby({ t: 'ka' }),
  ping: inLobby({ t: 'ping' }),
  hello: inPrep(({ host }) => ({ t: 'hello', name: 'Ada', token: host.last('welcome').token, rules: RULES })),
  'room.create': ENDS,
  'room.join': inLobby({ t: 'room.join', code: CODE }),
  'room.spectate': () => {
    const team = teamLobby();
    return [team, greet(team.room), { t: 'room.spectate', code: CODE }];
  },
  'room.leave': ENDS,
  'room.askSeat': () => {
    const team = teamInPrep({ bots: 1 });
    return [team, spectate(team), { t: 'room.askSeat' }];
  },
  'room.cancelAsk': ENDS,
  'room.answerAsk': ENDS,
  'room.seatToAi': ENDS,
  'room.ready': inLobby({ t: 'room.ready', ready: true }),
  'room.loadout': [by(loadoutLobby, LOADOUT), by(() => startMatch(loadoutLobby()), LOADOUT)],
  'room.ownership': by(loadoutLobby, { t: 'room.ownership', notOwned: ['veteran'] }),
  'room.diy': by(loadoutLobby, {
    t: 'room.diy',
    picks: { '5a': { charId: 'reservist', skillIndex: 0, uniEquipId: 'none' } },
  }),
  'room.setDifficulty': inLobby({ t: 'room.setDifficulty', difficulty: 'ABYSS' }),
  'room.setAiPicksLast': inLobby({ t: 'room.setAiPicksLast', on: false }),
  'room.setStage': [
    inLobby({ t: 'room.setStage', stage: null }),
    inLobby({
      t: 'room.setStage',
      stage: { name: 'Yard', board: ['rrrrrrr', 'rhhrbbr', 'rrrr#rr', 'rrrrrrr'], crates: [], blowers: [] },
    }),
  ],
  'room.setHouse': inLobby({ t: 'room.setHouse', house: { timers: 'fast' } }),
  'room.setPublic': inLobby({ t: 'room.setPublic', on: true }),
  'room.setFreeChat': inLobby(({ host }) => {
    must(host, { t: 'room.setPublic', on: true });
    return { t: 'room.setFreeChat', on: true };
  }),
  'room.addBot': COSTS,
  'room.setBotLevel': inLobby({ t: 'room.setBotLevel', seat: 2, level: 'expert' }),
  'room.removeBot': ENDS,
  'room.kick': ENDS,
  'room.removeSpectator': ENDS,
  'room.setHost': inLobby(({ host }) => ({ t: 'room.setHost', playerId: idOf(host) })),
  'room.start': inLobby(({ host }) => {
    must(host, { t: 'room.setPublic', on: true });
    return { t: 'room.start' };
  }),
  'room.replay': by(finished, { t: 'room.replay' }),
  'room.history': by(() => playTo(teamInPrep(), 'PREP', 2), { t: 'room.history', round: 1 }),
  'room.claimSeat': by(finished, { t: 'room.claimSeat', seat: 0 }),
  'room.agreePractice': by(finished, { t: 'room.agreePractice', round: 1 }),
  'room.branch': ENDS,
  'room.chat': inLobby({ t: 'room.chat', text: 'Ahoy' }),
  'room.phrase': inLobby({ t: 'room.phrase', id: 'hello' }),
  'room.rerollSetup': ENDS,
  'room.cancelReroll': ENDS,
  'g.rerollVote': ENDS,
  'g.infoReady': by(startedTeam, { t: 'g.infoReady' }),
  'g.band': ENDS,
  'g.bandSkip': COSTS,
  'g.bandFocus': by(() => playTo(startedTeam(), 'BAND_DRAFT'), { t: 'g.bandFocus', bandId: 'roll-call' }),
  'g.buy': COSTS,
  'g.refresh': COSTS,
  'g.freeze': 'It is a switch.',
  'g.levelUp': COSTS,
  'g.sell': ENDS,
  'g.move': [
    inPrep((table) => ({ t: 'g.move', uid: bought(table), to: POST, dir: 'UP' })),
    inPrep((table) => ({ t: 'g.move', uid: bought(table), to: POST })),
    inPrep((table) => ({ t: 'g.move', uid: bought(table), to: { area: 'hand', idx: 4 } })),
  ],
  'g.arrange': inPrep((table) => ({ t: 'g.arrange', board: [{ uid: bought(table), ...POST, dir: 'UP' }] })),
  'g.equip': ENDS,
  'g.art': ENDS,
  'g.destroy': ENDS,
  'g.reward': ENDS,
  'g.choice': ENDS,
  'g.challenge': inPrep(({ room }) => {
    room.edit(
      ({ play }) => void (play!.match.players[0]!.thisRound.challenges = { offers: [], taken: null }),
    );
    return { t: 'g.challenge', id: null };
  }),
  'g.offer': ENDS,
  'g.take': ENDS,
  'g.withdraw': ENDS,
  'g.declare': inPrep({ t: 'g.declare', bonds: ['pyre'], wishes: [] }),
  'g.ready': [inPrep({ t: 'g.ready', ready: false }), inPrep({ t: 'g.ready', ready: true })],
  'g.autoplay': [inPrep({ t: 'g.autoplay', on: false }), inPrep({ t: 'g.autoplay', on: true })],
  'g.leave': ENDS,
  'g.pause': [inPrep({ t: 'g.pause', on: true }), inPrep({ t: 'g.pause', on: false })],
  'g.speed': [inLobby({ t: 'g.speed', speed: 4 }), inPrep({ t: 'g.speed', speed: 8 })],
  'g.emote': inPrep({ t: 'g.emote', id: 'aye' }),
  'g.ping': inPrep({ t: 'g.ping', target: { what: 'bond', id: 'pyre' } }),
  'g.watch': inPrep(({ host }) => {
    const { fieldId, playerId } = host.last('m.public').players[1]!;
    return { t: 'g.watch', fieldId: fieldId!, playerId };
  }),
  'g.unitStats': inPrep({ t: 'g.unitStats' }),
  'b.progress': by(
    () => playTo(teamInPrep(), 'COMBAT'),
    ({ host }) => ({ t: 'b.progress', battleId: host.last('b.start').battleId, gt: 1, killed: 0, total: 1 }),
  ),
  'b.result': ENDS,
};

const SCENES = Object.entries(REQUESTS).flatMap(([type, scenes]) =>
  typeof scenes === 'string' ? [] : [scenes].flat().map((scene) => [type, scene] as const),
);

test('every type of request is listed', () => {
  const types = clientMessage.options.map(({ shape }) => shape.t.value);
  expect(Object.keys(REQUESTS).sort()).toEqual(types.sort());
});

test.each(SCENES)('%s writes nothing when it asks for what is already so', (_type, scene) => {
  const [{ room }, sender, request] = scene();
  must(sender, request);
  room.now += SECOND / 100;
  const before = [room.writes, room.stored];
  sender.ask(request);
  expect([room.writes, room.stored]).toEqual(before);
});

test('a repeat is still answered with ok, and a move that turns a piece on its tile is no repeat', () => {
  const team = teamInPrep();
  const { room, host } = team;
  const move = { t: 'g.move', uid: bought(team), to: POST, dir: 'UP' } as const;
  must(host, move);
  const { writes } = room;
  must(host, move);
  must(host, { t: 'g.ready', ready: false });
  must(host, { ...move, dir: 'DOWN' });
  expect([room.writes, host.last('m.private').board[0]?.dir]).toEqual([writes + 1, 'DOWN']);

  must(host, { t: 'g.ready', ready: true });
  expect(host.ask({ ...move, dir: 'DOWN' })).toBe('WRONG_PHASE');
});
