// A co-op team on a fake clock that plays the campaign's script.
import type { ServerMessageOf } from '#protocol/index.ts';
import type { Phase, PublicPlayer } from '#sim/match/views/view-types.ts';
import type { Difficulty } from '#sim/ruleset/index.ts';
import { campaignContent, scriptedIntent, type Script } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { progressAt } from '#test/support/results.ts';
import { fill, honestResult, idOf, lobby, momentOf, must, SECOND, startMatch, type Table } from './table.ts';

export interface TeamOptions extends Script {
  humans?: number;
  bots?: number;
  difficulty?: Difficulty;
  variables?: Record<string, string>;
}

export type Team = Table & Script;

/** The bots take the seats after the humans'. */
export function teamLobby({
  humans = 2,
  bots = 0,
  difficulty = 'HARD',
  variables,
  leakers,
}: TeamOptions = {}): Team {
  const table = fill(lobby({ mode: 'coop', difficulty }, variables, campaignContent), humans);
  for (let added = 0; added < bots; added++) must(table.host, { t: 'room.addBot' });
  return { ...table, leakers };
}

export const startedTeam = (options?: TeamOptions): Team => startMatch(teamLobby(options));

export const seatView = (viewer: FakeClient, seat: number): PublicPlayer =>
  viewer.last('m.public').players.find((player) => player.seat === seat)!;

export function watchSeat(viewer: FakeClient, seat: number): string | undefined {
  const { fieldId, playerId } = seatView(viewer, seat);
  return viewer.ask({ t: 'g.watch', fieldId: fieldId!, playerId });
}

/** Sends the next intent of the lowest seat that has one. */
function act(team: Team): boolean {
  for (const player of team.players) {
    const intent = scriptedIntent(player.last('m.public'), player.last('m.private'), team);
    if (!intent) continue;
    must(player, intent);
    team.room.advance(25);
    return true;
  }
  return false;
}

/** The battle that the room is waiting for this player to report. */
export function dutyOf({ room }: Table, player: FakeClient): ServerMessageOf<'b.start'> | undefined {
  const start = player.find('b.start');
  if (!start?.authoritative) return undefined;
  const battle = room.stored.play?.battles.find(({ spec }) => spec.battleId === start.battleId);
  return battle?.authority === idOf(player) && !battle.report ? start : undefined;
}

/** Reports progress twice and then the result, none of them ahead of the clock. */
export function report(table: Table, player: FakeClient): void {
  const { room } = table;
  const start = player.last('b.start');
  const result = honestResult(table, start);
  for (const gameSeconds of [result.time / 2, result.time]) {
    room.advance(Math.max(SECOND, momentOf(start, gameSeconds) - room.now));
    player.tell(progressAt(start.spec, room.env.content, gameSeconds));
  }
  must(player, { t: 'b.result', battleId: start.battleId, result });
}

/** Plays on until the phase opens in that round. `reporters` is the order in which results are sent. */
export function playTo(team: Team, phase: Phase, round?: number, reporters = team.players): Team {
  const { room, host } = team;
  for (;;) {
    const match = host.last('m.public');
    if (match.phase === phase && match.round === (round ?? match.round)) return team;
    if (match.phase === 'RESULT') throw new Error(`The match ended in round ${match.round}, before ${phase}`);
    if (act(team)) continue;
    const reporter = reporters.find((player) => dutyOf(team, player));
    if (reporter) report(team, reporter);
    else room.fireAlarm();
  }
}

/** Skips from the draft to that round's prep. */
export function teamInPrep(options?: TeamOptions, round = 1): Team {
  const team = playTo(startedTeam(options), 'BATTLE_CHECK');
  team.room.edit((stored) => (stored.play!.match.round = round - 1));
  return playTo(team, 'PREP');
}
