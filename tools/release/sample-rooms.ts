// Plays honest matches on the shipped content, and keeps their rooms as they were stored, and their replays.
import { content } from '#data/index.ts';
import { ratings } from '#data/ratings.ts';
import { RULES } from '#data/rules.generated.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { nextIntent, type BotStyle } from '#sim/bot/index.ts';
import { PHASES, type PublicView } from '#sim/match/views/view-types.ts';
import { STANDARD_HOUSE, type ModeChoice } from '#sim/ruleset/index.ts';
import { CODE, FakeRoom, type FakeClient } from '#test/support/fake-room.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import { YARD } from '#test/support/replays.ts';
import { SAMPLE_LOADOUTS } from '#test/fixtures/sample-loadouts.ts';
import { dumpRoom } from './room-dump.ts';

/** Gzipped files, by name. */
export interface Samples {
  rooms: Map<string, Buffer>;
  replays: Map<string, Buffer>;
}

const NAMES = ['Ada', 'Bo'];
/** By then the boards are worth storing, and much is left to play. */
const MIDDLE_ROUND = 5;
/** The guest fields nothing in this round, which brings a unite. */
const GUEST_LEAKS_IN = 1;
/** From this round the bot plays for the guest, so that its turns are stored too. */
const GUEST_AWAY_FROM = 4;
const MS_PER_REQUEST = 50;
/** Only the expert often reaches the Hidden Core. Challenges are taken so that some are stored. */
const STYLE: BotStyle = { level: 'expert', ratings, challenges: 'random' };
const MOST_SEEDS = 20;

function must(client: FakeClient, message: ClientMessage): void {
  const answer = client.ask(message);
  if (answer !== 'OK') throw new Error(`${message.t} was answered ${answer}`);
}

class Table {
  readonly room: FakeRoom;
  readonly host: FakeClient;
  readonly players: FakeClient[];
  readonly samples: Samples = { rooms: new Map(), replays: new Map() };

  constructor(seed: string, choice: ModeChoice) {
    this.room = new FakeRoom(content, { MATCH_SEED: seed });
    this.room.env.rules = RULES;
    this.host = this.enter('Ada', { t: 'room.create', ...choice });
    const guests = choice.mode === 'coop' ? NAMES.slice(1) : [];
    this.players = [this.host, ...guests.map((name) => this.enter(name, { t: 'room.join', code: CODE }))];
  }

  enter(name: string, request: ClientMessage): FakeClient {
    const client = this.room.connect({ minted: request.t === 'room.create' });
    must(client, { t: 'hello', name, rules: RULES });
    must(client, request);
    return client;
  }

  keepRoom(name: string): void {
    const tokens = this.players.map((player) => player.last('welcome').token);
    this.samples.rooms.set(name, dumpRoom(this.room, tokens));
  }

  keepReplay(name: string): void {
    must(this.host, { t: 'room.replay' });
    this.samples.replays.set(name, Buffer.from(this.host.last('m.replay').file, 'base64'));
  }

  start(request: ClientMessage = { t: 'room.start' }): void {
    for (const guest of this.players.slice(1)) must(guest, { t: 'room.ready', ready: true });
    must(this.host, request);
  }

  /** Calls `atPhase` as each phase opens. */
  playOut(atPhase: (match: PublicView) => void = () => {}): void {
    for (let last = ''; last !== 'RESULT';) {
      const match = this.host.last('m.public');
      if (match.phase !== last) atPhase(match);
      last = match.phase;
      if (last === 'RESULT') return;
      if (this.players.some((player, seat) => act(player, seat))) this.room.now += MS_PER_REQUEST;
      else this.room.fireAlarm();
    }
  }
}

/** Sends one request, and returns whether there was any. */
function act(player: FakeClient, seat: number): boolean {
  const [match, own] = [player.last('m.public'), player.last('m.private')];
  if (!own.alive) return false;
  if (seat > 0 && match.round >= GUEST_AWAY_FROM) {
    const stepsAway = !match.players[seat]?.autoplay;
    if (stepsAway) must(player, { t: 'g.autoplay', on: true });
    return stepsAway;
  }
  const idles = seat > 0 && match.phase === 'PREP' && match.round === GUEST_LEAKS_IN && !own.ready;
  const intent = idles
    ? ({ t: 'g.ready', ready: true } as const)
    : nextIntent({ ...botViewOf(player, content), ...STYLE });
  if (intent) must(player, intent);
  return intent !== null;
}

function coopSamples(seed: string): Samples | null {
  const table = new Table(seed, { mode: 'coop', difficulty: 'NORMAL' });
  const { room, host, samples } = table;
  table.enter('Cy', { t: 'room.spectate', code: CODE });
  must(host, { t: 'room.addBot', level: 'expert' });
  must(host, { t: 'room.loadout', entries: SAMPLE_LOADOUTS.loadout, ops: SAMPLE_LOADOUTS.ops });
  must(host, { t: 'room.ownership', notOwned: SAMPLE_LOADOUTS.standIns });
  must(host, { t: 'room.diy', picks: SAMPLE_LOADOUTS.diy });
  table.keepRoom('LOBBY');

  table.start();
  table.playOut(({ phase, round }) => {
    if (round <= MIDDLE_ROUND || !samples.rooms.has(phase)) table.keepRoom(phase);
    if (phase !== 'COMBAT' || round !== MIDDLE_ROUND) return;
    const { battleId, spec } = host.last('b.start');
    must(host, { t: 'b.result', battleId, result: runBattle(spec, content) });
    room.advanceUntil(() => room.stored.play?.battles.every(({ computed }) => computed) ?? true);
    table.keepRoom('results-held');
  });
  if (PHASES.some((phase) => phase !== 'HIDDEN_CORE' && !samples.rooms.has(phase))) return null;
  table.keepReplay('coop');

  table.start({ t: 'room.branch', round: MIDDLE_ROUND * 2 });
  table.keepRoom('practice');
  table.playOut();
  table.keepRoom('practice-finished');
  table.keepReplay('practice');
  return samples;
}

function soloSamples(seed: string): Samples | null {
  const table = new Table(seed, { mode: 'solo', difficulty: 'NORMAL' });
  must(table.host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, enemyStrength: 70 } });
  table.start();
  table.playOut(({ phase }) => phase === 'HIDDEN_CORE' && table.keepRoom(phase));
  table.keepReplay('solo');
  return table.samples.rooms.size > 0 ? table.samples : null;
}

function customStageSamples(seed: string): Samples {
  const table = new Table(seed, { mode: 'solo', difficulty: 'FUNNY' });
  must(table.host, { t: 'room.setStage', stage: YARD });
  table.start();
  table.playOut(({ phase, round }) => {
    if (phase !== 'COMBAT' || round !== MIDDLE_ROUND) return;
    must(table.host, { t: 'g.pause', on: true });
    table.keepRoom('custom-stage-paused');
    must(table.host, { t: 'g.pause', on: false });
  });
  table.keepReplay('custom-stage');
  return table.samples;
}

function firstOf(play: (seed: string) => Samples | null): Samples {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const samples = play(`sample-${seed}`);
    if (samples) return samples;
  }
  throw new Error(`None of ${MOST_SEEDS} matches reached every phase that ${play.name} needs`);
}

export function sampleRooms(): Samples {
  const all = [coopSamples, soloSamples, customStageSamples].map(firstOf);
  return {
    rooms: new Map(all.flatMap(({ rooms }) => [...rooms])),
    replays: new Map(all.flatMap(({ replays }) => [...replays])),
  };
}
