// Every type of message, damaged, from every kind of sender, in every phase. `Inbox` checks each reply's schema.
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { clientMessage, type ClientMessage, type Request } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { PHASES, type Phase } from '#sim/match/views/view-types.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith } from '#test/fixtures/match-content.ts';
import { campaignContent, POST } from '#test/support/campaign.ts';
import { CODE, type FakeClient, type FakeRoom } from '#test/support/fake-room.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { greet, idOf, MINUTE, spectate, startMatch } from '../table.ts';
import { playTo, teamLobby, type Team } from '../team.ts';

/** In the order in which a match first reaches them. */
const ORDER: Phase[] = [
  'LOBBY',
  'INFO_CHECK',
  'BAND_DRAFT',
  'BATTLE_CHECK',
  'ROUND_START',
  'PREP',
  'COMBAT',
  'UNITE',
  'SETTLE',
  'SP_DRAFT',
  'FINAL_ASSAULT',
  'HIDDEN_CORE',
  'RESULT',
];
const RUNS = { perType: 5 * FUZZ_EFFORT, perReport: 40 * FUZZ_EFFORT };
/** Enough for an accepted result to be settled, and too little for the room to expire. */
const AFTERWARDS = { alarms: 4, ms: 5 * MINUTE };
const RID = 1_000_000;

type Samples = { [Type in Request['t']]: Omit<Extract<ClientMessage, { t: Type }>, 't'> };

function samplesFor({ room, host, players }: Team, reporter: FakeClient): Samples {
  const [guest] = players.slice(1).map(idOf) as [string];
  const own = host.find('m.private');
  const uid = own?.board[0]?.uid ?? own?.hand.find(Boolean)?.uid ?? 1;
  const start = reporter.find('b.start');
  const battleId = start?.battleId ?? '1.1.1.b1';
  const { row, col } = POST;
  return {
    ka: {},
    hello: {
      name: 'Ada',
      version: 1,
      token: host.last('welcome').token,
      rules: 'r',
      noReplace: false,
      claimAt: 1,
    },
    ping: { c: 1 },
    'room.create': { mode: 'coop', difficulty: 'HARD', key: 'k' },
    'room.join': { code: CODE },
    'room.spectate': { code: CODE },
    'room.leave': { toAi: true },
    'room.askSeat': { seat: 1 },
    'room.cancelAsk': {},
    'room.answerAsk': { playerId: room.stored.spectators[0]!.playerId, accept: true },
    'room.seatToAi': { playerId: guest },
    'room.ready': { ready: true },
    'room.loadout': {
      entries: { veteran: { skill: 1, module: 'none' } },
      ops: { veteran: { potential: 3, cultivate: 1 } },
    },
    'room.ownership': { notOwned: ['ace', 'veteran'] },
    'room.diy': { picks: { '5a': { charId: 'reservist', skillIndex: 0, uniEquipId: 'none' }, '6a': null } },
    'room.setDifficulty': { difficulty: 'ABYSS' },
    'room.setAiPicksLast': { on: true },
    'room.addBot': { seat: 3, level: 'novice' },
    'room.setBotLevel': { seat: 2, level: 'expert' },
    'room.removeBot': { seat: 3 },
    'room.kick': { seat: 1, playerId: guest },
    'room.removeSpectator': { playerId: room.stored.spectators[0]!.playerId },
    'room.setHost': { playerId: guest },
    'room.setPublic': { on: true },
    'room.setFreeChat': { on: true },
    'room.start': { fillWithAi: true },
    'room.setHouse': {
      house: {
        format: 'short',
        timers: 'fast',
        stageId: 'yard',
        leaderId: 'the-dredger',
        night: true,
        maxShopLevel: 3,
        enemyStrength: 150,
      },
    },
    'room.setStage': {
      stage: {
        name: 'Yard',
        board: ['rrrrrrr', 'rhhrbbr', 'rrrr#rr', 'rrrrrrr'],
        crates: [{ row: 9, col: 5 }],
        blowers: [4],
      },
    },
    'room.replay': {},
    'room.history': { round: 1 },
    'room.claimSeat': { seat: 1 },
    'room.agreePractice': { round: 1 },
    'room.branch': { round: 1 },
    'room.rerollSetup': { setupRevision: 0 },
    'room.cancelReroll': { voteId: 1 },
    'g.rerollVote': { voteId: 1, agree: true },
    'g.infoReady': { setupRevision: 0 },
    'g.band': { bandId: 'roll-call' },
    'g.bandSkip': {},
    'g.bandFocus': { bandId: 'roll-call' },
    'g.buy': { slot: 0 },
    'g.refresh': {},
    'g.freeze': {},
    'g.offer': { uid: 1, price: 1 },
    'g.take': { offerId: 1 },
    'g.withdraw': { offerId: 1 },
    'g.declare': { bonds: [], wishes: ['gunner-a'] },
    'g.challenge': { id: 'all-standing' },
    'g.levelUp': {},
    'g.sell': { uid },
    'g.move': { uid, to: { ...POST, dir: 'UP' }, dir: 'UP' },
    'g.arrange': {
      board: [{ uid, row, col, dir: 'UP' }],
      summons: [{ ownerUid: uid, id: 'buoy', row, col: col + 1, dir: 'UP' }],
      hand: [{ uid: uid + 1, idx: 0 }],
    },
    'g.equip': { itemUid: uid + 1, targetUid: uid, replaceUid: uid },
    'g.art': { itemUid: uid, row, col, dir: 'UP' },
    'g.destroy': { uid },
    'g.reward': { idx: 0 },
    'g.choice': { idx: 0, choiceId: '1.1.1' },
    'g.ready': { ready: true },
    'g.autoplay': { on: true },
    'g.leave': {},
    'g.pause': { on: false },
    'g.speed': { speed: 4 },
    'g.emote': { id: 'aye' },
    'room.chat': { text: '<b>Hold</b> the \u202eleft' },
    'room.phrase': { id: 'thanks' },
    'g.ping': { target: { what: 'piece', ownerId: guest, uid } },
    'g.watch': { fieldId: start?.fieldId ?? `n:${guest}`, playerId: guest },
    'g.unitStats': { seq: 1 },
    'b.progress': {
      battleId,
      gt: 1,
      killed: 1,
      total: 2,
      resolved: 1,
      leaks: 1,
      bossDmg: 9,
      by: { [guest]: 9 },
      leaksBy: { [guest]: 1 },
      left: { [guest]: 1 },
      done: false,
    },
    'b.result': { battleId, result: start ? runBattle(start.spec, room.env.content) : { perPlayer: {} } },
  };
}

/** Returns the function that puts the room and its sockets back as they are now. */
function bookmark({ room }: Team, sockets: FakeClient[]): () => void {
  const { now, alarm, stored } = room;
  const saved = sockets.map((socket) => [socket.deserializeAttachment(), socket.frames.length] as const);
  let { writes } = room;
  return () => {
    sockets.forEach((socket, index) => {
      const [attachment, frames] = saved[index]!;
      socket.serializeAttachment(attachment);
      socket.frames.length = frames;
      Object.assign(socket, { readyState: 1, closeCode: null });
    });
    if (room.writes === writes) return;
    room.edit((changed) => {
      for (const key of Object.keys(changed)) Reflect.deleteProperty(changed, key);
      Object.assign(changed, stored);
    });
    Object.assign(room, { now, alarm });
    writes = room.writes;
  };
}

function runOn(room: FakeRoom): void {
  const end = room.now + AFTERWARDS.ms;
  for (let alarms = 0; alarms < AFTERWARDS.alarms && room.alarm! <= end; alarms++) room.fireAlarm();
}

let team: Team;
let senders: FakeClient[];

beforeAll(() => {
  // Unchecked, so that a damaged result that passes as plausible is settled.
  team = teamLobby({ leakers: [1], variables: { VERIFY: 'off' } });
  const dear = LOADOUT_CAST.operators!.map((operator) => ({ ...operator, tier: 6 as const }));
  team.room.env.content = contentWith({ operators: dear }, campaignContent);
  senders = [...team.players, spectate(team), greet(team.room)];
});

test('the fuzzing covers every phase and every type of message', () => {
  expect(ORDER.toSorted()).toEqual(PHASES.toSorted());
  const types = clientMessage.options.map(({ shape }) => shape.t.value);
  expect(Object.keys(samplesFor(team, team.host)).sort()).toEqual(types.sort());
});

test.each(ORDER)(
  'in %s no damaged message fails the room, and a refused one changes nothing',
  async (phase) => {
    if (phase === 'INFO_CHECK') startMatch(team);
    else if (phase !== 'LOBBY') playTo(team, phase);
    const { room, host, players } = team;
    const reporter = players.findLast((player) => player.find('b.start')?.authoritative) ?? host;
    const words = [
      ...players.map(idOf),
      'veteran',
      'ace',
      'automaton',
      'walker',
      'pyre',
      'u',
      'b1',
      'hand',
      'forced',
    ];
    // A damaged `rid` could otherwise pass for that of an earlier request.
    for (const { sent } of senders) sent.length = 0;
    const rewind = bookmark(team, senders);
    const outcomes = new Set<string>();

    function attempt(sender: number, frame: string): void {
      const { writes } = room;
      const heard = senders.map(({ frames }) => frames.length);
      senders[sender]!.raw(frame);
      const pushes = senders.flatMap(({ frames }, index) => frames.slice(heard[index]));
      const refusal = pushes.find((push) => push.t === 'error');
      outcomes.add(refusal?.code ?? 'OK');
      if (refusal) expect([pushes, room.writes]).toEqual([[refusal], writes]);
      else if (room.writes > writes) runOn(room);
      expect(room.logs.splice(0).filter(({ event }) => /failed|unreadable/.test(event))).toEqual([]);
      rewind();
    }

    const samples = samplesFor(team, reporter);
    const deviceMove = ['hello', { ...samples.hello, newToken: 'c'.repeat(32) }] as const;
    for (const [index, [t, fields]] of [...Object.entries(samples), deviceMove].entries()) {
      const isReport = t.startsWith('b.') && Boolean(room.stored.play?.battles.length);
      const sender = isReport
        ? fc.constant(senders.indexOf(reporter))
        : fc.oneof(fc.constant(0), fc.nat(senders.length - 1));
      const property = fc.property(sender, mutantsOf({ t, rid: RID, ...fields }, words), attempt);
      const seed = ORDER.indexOf(phase) * 100 + index;
      await fc.assert(property, {
        seed,
        numRuns: isReport ? RUNS.perReport : RUNS.perType,
        endOnFailure: true,
      });
    }
    expect(outcomes).not.toContain('INTERNAL');
    expect([...outcomes]).toEqual(expect.arrayContaining(['OK', 'BAD_MSG', 'WRONG_PHASE']));
  },
);
