// Rooms that between them use all of the protocol. Each scene returns every socket that took part.
import { content } from '#data/index.ts';
import { catalog, lookup } from '#sim/content.ts';
import { gainLayers, on } from '#sim/effects/index.ts';
import * as prep from '#sim/effects/prep/index.ts';
import type { Piece, PlayerState } from '#sim/match/state.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import {
  bond,
  contentWith,
  item,
  LOWER_LANE,
  operator,
  plainContent,
  tactic,
} from '#test/fixtures/match-content.ts';
import { battleStart } from '#test/fixtures/triggers.ts';
import { campaignContent, POST } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { goldenScenes } from '#tools/golden/scenes.ts';
import {
  coopLobby,
  fight,
  fill,
  HOUR,
  idOf,
  lobby,
  must,
  resume,
  runTo,
  soloLobby,
  spectate,
  startMatch,
  toPrep,
} from '../table.ts';
import { playTo, report, startedTeam, teamInPrep, teamLobby, watchSeat, type Team } from '../team.ts';

type Scene = () => FakeClient[];

function editHost({ room }: Pick<Team, 'room'>, change: (player: PlayerState) => void): void {
  room.edit(({ play }) => change(play!.match.players[0]!));
}

const hosting: Scene = () => {
  const table = coopLobby(3);
  const { room, host, players } = table;
  const [removed, last] = [spectate(table), spectate(table)];
  must(host, { t: 'ping', c: 1 });
  host.ask({ t: 'room.removeBot', seat: 9 });
  must(host, { t: 'room.setDifficulty', difficulty: 'HARD' });
  must(host, { t: 'room.setAiPicksLast', on: true });
  must(host, { t: 'room.addBot', seat: 3 });
  must(host, { t: 'room.removeBot', seat: 3 });
  must(host, { t: 'room.kick', seat: 2, playerId: idOf(players[2]!) });
  must(host, { t: 'room.removeSpectator', playerId: idOf(removed) });
  players[1]!.drop();
  const back = resume(room, players[1]!, { noReplace: true, claimAt: 1 });
  for (const player of [back, host]) must(player, { t: 'room.leave' });
  return [...players, back, removed, last];
};

const idling: Scene = () => {
  const { room, host } = soloLobby();
  room.advance(2 * HOUR);
  return [host];
};

const voting: Scene = () => {
  const team = startedTeam();
  const { room, host, players } = team;
  const propose = (): number => {
    room.advance(300);
    must(host, { t: 'room.rerollSetup', setupRevision: 0 });
    return host.last('m.public').rerollVote!.id;
  };
  must(host, { t: 'room.cancelReroll', voteId: propose() });
  must(players[1]!, { t: 'g.rerollVote', voteId: propose(), agree: true });
  const { draft } = playTo(team, 'BAND_DRAFT').host.last('m.public');
  const picker = players.find((player) => idOf(player) === draft!.turn)!;
  must(picker, { t: 'g.bandFocus', bandId: 'roll-call' });
  must(picker, { t: 'g.bandSkip' });
  return players;
};

const campaign: Scene = () => {
  const team = teamLobby({ humans: 3, bots: 1, leakers: [2] });
  const spectator = spectate(team);
  playTo(startMatch(team), 'PREP');
  watchSeat(spectator, 1);
  must(team.host, { t: 'g.emote', id: 'aye' });
  playTo(team, 'RESULT');
  return [...team.players, spectator];
};

/** On Calm the bond `drift` is off, which bans the drifter. */
const shopContent = contentWith(
  {
    operators: [operator('drifter', { bonds: ['drift'] })],
    items: [
      item('catalogue', {
        offShop: true,
        consumable: true,
        normal: [prep.onEquip(prep.offerItems({ choices: 2 }))],
      }),
    ],
  },
  campaignContent,
);

const shopping: Scene = () => {
  const team = playTo(
    startMatch(fill(lobby({ mode: 'coop', difficulty: 'FUNNY' }, {}, shopContent), 2)),
    'PREP',
  );
  const { host, players } = team;
  const piece = (uid: number, id: string): Piece =>
    shopContent.items.has(id)
      ? { uid, kind: 'item', id, golden: false, tier: 1 }
      : { uid, kind: 'chess', id, golden: false, tier: 1, items: [] };
  const held = [
    'gunner-a',
    'gunner-a',
    'gunner-b',
    'cutlass',
    'hatch-cover',
    'sextant',
    'catalogue',
    'ballast',
    'ballast',
    'ballast',
  ];
  editHost(team, (player) => {
    player.funds = 20;
    player.hand = held.map((id, slot) => piece(100 + slot, id));
    player.temp[4] = piece(110, 'ballast');
    player.shop.slots[0] = { kind: 'chess', id: 'gunner-a', sold: false, frozen: false };
  });
  watchSeat(players[1]!, 0);
  must(host, { t: 'g.freeze' });
  must(host, { t: 'g.destroy', uid: 110 });
  must(host, { t: 'g.move', uid: 102, to: { ...POST, dir: 'UP' } });
  must(host, { t: 'g.move', uid: 109, to: { area: 'hand', idx: 2 } });
  for (const itemUid of [106, 103, 104]) must(host, { t: 'g.equip', itemUid, targetUid: 102 });
  must(host, { t: 'g.equip', itemUid: 105, targetUid: 102, replaceUid: 104 });
  must(host, { t: 'g.reward', idx: 0 });
  must(host, { t: 'g.buy', slot: 0 });
  must(host, { t: 'g.unitStats', seq: 1 });
  must(host, { t: 'g.refresh' });
  must(host, { t: 'g.levelUp' });
  must(host, { t: 'g.sell', uid: 102 });
  return players;
};

const outfitting: Scene = () => {
  const table = coopLobby(2, {}, contentWith(LOADOUT_CAST));
  const { host, players } = table;
  must(host, { t: 'room.loadout', entries: { veteran: { skill: 1 } }, ops: { veteran: { potential: 1 } } });
  must(host, { t: 'room.ownership', notOwned: ['ace'] });
  must(host, { t: 'room.diy', picks: { '5a': { charId: 'reservist' } } });
  toPrep(table).room.edit(({ play }) => play!.match.setup.disabledBonds.push('rime'));
  editHost(table, ({ hand }) => {
    hand[0] = { uid: 100, kind: 'chess', id: 'ace', golden: true, tier: 1, items: [] };
  });
  must(host, { t: 'g.move', uid: 100, to: POST });
  watchSeat(players[1]!, 0);
  return players;
};

const soldOutCard: Scene = () => {
  const team = playTo(teamInPrep({}, 2), 'SP_DRAFT');
  team.room.edit(({ play }) => {
    const { contingency, players } = play!.match;
    contingency!.cards[0] = { kind: 'item', id: 'cutlass' };
    // Two merged copies are all four of a tier I item.
    for (const slot of [0, 1])
      players[0]!.hand[slot] = { uid: 100 + slot, kind: 'item', id: 'cutlass', golden: true, tier: 1 };
  });
  return [resume(team.room, team.host)];
};

const lastingEffects: Scene = () => {
  const boon = prep.lasts({ key: 'boon', from: 'picked' }, on(battleStart, gainLayers(['pyre'], 1)));
  const content = contentWith({
    bonds: [bond('boon', 'addon', [], { tiers: [{ count: 2, effects: [boon] }] })],
    operators: [operator('boon', { trait: [boon] })],
    items: [item('boon', { normal: [boon] })],
    tactics: [tactic('boon', boon)],
  });
  const table = toPrep(soloLobby({}, content));
  editHost(table, ({ lasting }) => {
    for (const kind of ['bond', 'operator', 'item', 'tactic'] as const)
      lasting.push({ source: { kind, id: 'boon' }, key: 'boon', expiry: { kind: 'never' } });
  });
  fight(table);
  return [table.host];
};

const timeOut: Scene = () => {
  const straggler = { enemy: 'walker', count: 1, start: 500, interval: 0, route: LOWER_LANE };
  const waveTemplates = plainContent.waveTemplates.map(({ id }) => ({ id, actions: [straggler] }));
  const table = toPrep(soloLobby({}, { ...plainContent, waveTemplates }));
  fight(table);
  report(table, table.host);
  return [table.host];
};

const losing: Scene = () => {
  const team = teamInPrep({ humans: 4, leakers: [0, 1, 2, 3] });
  const { host, players } = team;
  team.room.edit(({ play }) => (play!.match.players[2]!.lp = 1));
  must(players[3]!, { t: 'g.leave' });
  playTo({ ...team, players: players.slice(0, 3) }, 'PREP', 2);
  fight({ ...team, players: players.slice(0, 2) });
  must(host, { t: 'g.autoplay', on: true });
  return [...players, resume(team.room, host, { rules: 'older' })];
};

/** The leader's escort takes the last LP. */
const defeat: Scene = () => {
  const dredger = lookup(campaignContent.leaders, 'the-dredger');
  const escort = {
    enemy: 'walker',
    count: 1,
    start: 0,
    interval: 0,
    route: { start: { row: 2, col: 10 }, steps: [], end: { row: 2, col: 2 } },
  };
  const solo = { ...dredger.solo, actions: [...dredger.solo.actions, escort] };
  const table = toPrep(soloLobby({}, { ...plainContent, leaders: catalog([{ ...dredger, solo }]) }), 9);
  editHost(table, (player) => (player.lp = 1));
  fight(table);
  for (const paused of [true, false]) must(table.host, { t: 'g.pause', on: paused });
  report(table, table.host);
  runTo(table, 'RESULT');
  return [table.host];
};

/** Golden battles take the place of a first round, for the units that fill the optional lists. */
const streaming: Scene = () =>
  ['twin-causeways/round-8', 'the-tide-race/round-13', 'battery-point/round-13'].map((name) => {
    const { room, host } = toPrep(soloLobby({ COMBAT: 'server', TIME_SCALE: '5' }, content));
    must(host, { t: 'g.ready', ready: true });
    room.edit(({ play }) => {
      const { spec } = play!.match.battles[0]!;
      const { players, spawns, routes, seed, stageId, timeLimit } = goldenScenes(content).get(name)!;
      Object.assign(spec, { spawns, routes, seed, stageId, timeLimit });
      spec.players = [{ ...players[0]!, playerId: idOf(host) }];
      play!.battles[0]!.spec = spec;
    });
    for (let second = 0; second < 9; second++) {
      must(host, { t: 'g.watch', fieldId: `n:${idOf(host)}` });
      room.advance(500);
    }
    return host;
  });

export const SCENES = [
  streaming,
  hosting,
  idling,
  voting,
  campaign,
  shopping,
  outfitting,
  soldOutCard,
  lastingEffects,
  timeOut,
  losing,
  defeat,
];
