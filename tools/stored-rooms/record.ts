// Plays one co-op match on the shipped content, and keeps its room as it was stored in each phase.
import { content } from '#data/index.ts';
import type { ClientMessage } from '#room/protocol/index.ts';
import { fieldsOf, MAX_LAYERS } from '#sim/battle/spec.ts';
import { nextIntent } from '#sim/bot/index.ts';
import type { MatchState } from '#sim/match/index.ts';
import type { Phase } from '#sim/match/view-types.ts';
import { CODE, FakeRoom, type FakeClient } from '#test/support/fake-room.ts';
import { dumpRoom } from './dump.ts';

/** No build has these, so every battle that a fixture holds is in flight across a change of rules. */
const RULES = 'an-earlier-build';
/** The guest fields nothing before this round, which brings a unite. */
const GUEST_DEFENDS_FROM = 3;
/** From this round the bot plays for the guest, so that its turns are stored too. */
const GUEST_AWAY_FROM = 13;
const SPARE_LP = 30;
const MS_PER_REQUEST = 50;

function must(client: FakeClient, message: ClientMessage): void {
  const answer = client.ask(message);
  if (answer !== 'OK') throw new Error(`${message.t} was answered ${answer}`);
}

function enter(room: FakeRoom, name: string, request: ClientMessage): FakeClient {
  const client = room.connect({ minted: request.t === 'room.create' });
  must(client, { t: 'hello', name, rules: RULES });
  must(client, request);
  return client;
}

/** Whatever the balance, the team lives to meet the leader, and the Hidden Core opens. */
function favourTeam(match: MatchState): void {
  if (match.phase === 'ROUND_START' && match.teamLp === null) {
    for (const player of match.players) player.lp = SPARE_LP;
  }
  const [fight] = match.leadersFought;
  if (match.phase !== 'FINAL_ASSAULT' || !fight) return;
  fight.defeated = true;
  match.teamLp = SPARE_LP * match.players.length;
  for (const player of match.players) player.lp = SPARE_LP;
  for (const { bonds } of match.battles
    .flatMap(({ spec }) => fieldsOf(spec))
    .flatMap(({ players }) => players)) {
    for (const bond of bonds) Object.assign(bond, { active: true, layers: MAX_LAYERS });
  }
}

/** Sends one request for the lowest seat that has any, and returns whether there was one. */
function act(players: FakeClient[]): boolean {
  return players.some((player, seat) => {
    const [match, own] = [player.last('m.public'), player.last('m.private')];
    if (seat > 0 && match.round >= GUEST_AWAY_FROM) {
      const stepsAway = !player.sent.some(({ t }) => t === 'g.autoplay');
      if (stepsAway) must(player, { t: 'g.autoplay', on: true });
      return stepsAway;
    }
    const idles = seat > 0 && match.phase === 'PREP' && match.round < GUEST_DEFENDS_FROM && !own.ready;
    const intent = idles ? ({ t: 'g.ready', ready: true } as const) : nextIntent(match, own, content);
    if (intent) must(player, intent);
    return intent !== null;
  });
}

/** Each phase is taken as it last opened, which leaves a test little to play. */
export function recordRooms(seed: string): Map<Phase, Buffer> {
  const room = new FakeRoom(content, { MATCH_SEED: seed });
  room.env.rules = RULES;
  const host = enter(room, 'Ada', { t: 'room.create', mode: 'coop', difficulty: 'HARD' });
  const guest = enter(room, 'Bo', { t: 'room.join', code: CODE });
  enter(room, 'Cy', { t: 'room.spectate', code: CODE });
  const players = [host, guest];
  const tokens = players.map((player) => player.last('welcome').token);
  const dumps = new Map<Phase, Buffer>([['LOBBY', dumpRoom(room, tokens)]]);

  must(guest, { t: 'room.ready', ready: true });
  must(host, { t: 'room.start' });
  for (let last: Phase = 'LOBBY'; last !== 'RESULT';) {
    const { phase, round } = host.last('m.public');
    if (phase !== last) {
      // Earlier rounds would only make the file larger.
      room.sql('DELETE FROM archive WHERE round < ?', round);
      dumps.set(phase, dumpRoom(room, tokens));
    }
    last = phase;
    // An edit evicts the room, which would start a running battle again.
    if (phase !== 'PREP' && room.stored.play?.battles.length === 0)
      room.edit(({ play }) => play && favourTeam(play.match));
    if (act(players)) room.now += MS_PER_REQUEST;
    else room.fireAlarm();
  }
  return dumps;
}
