// Gives a client that has asked for it all the battles that are being fought, to run for its maps.
import type { MatchBattle, MatchState } from '#sim/match/index.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';
import type { Play, Room } from '../state.ts';
import { bring, diffObjects, put, type JsonObject } from './diff.ts';
import { patchFrame } from './patches.ts';
import { fieldClock } from './shown-field.ts';

/** A unite takes the place of the battles before it. */
function latestBattles({ battles }: MatchState): MatchBattle[] {
  return battles.filter(({ spec }) => spec.kind === battles.at(-1)?.spec.kind);
}

/** It changes when a battle's clock does anything but run on. */
function clockKey({ battles }: Play, { spec }: MatchBattle): string {
  const running = battles.find((battle) => battle.spec.battleId === spec.battleId);
  return running ? `${running.startAt}x${running.speed}` : 'ended';
}

/** It fits any earlier overview. A round's specs have much in common, so all but the first start as its copy. */
function patchTo(overview: ServerMessageOf<'b.overview'>): string {
  const battles: { spec?: JsonObject }[] = JSON.parse(JSON.stringify(overview.battles));
  const first = battles.findIndex(({ spec }) => spec);
  const model = battles[first]?.spec;
  const copies = battles.flatMap((battle, index) => {
    const { spec } = battle;
    if (!model || !spec || index === first) return [];
    delete battle.spec;
    const path = `/battles/${index}/spec`;
    return [bring('copy', `/battles/${first}/spec`, path), ...diffObjects(model, spec, path)];
  });
  const fields = { serverNow: overview.serverNow, paused: overview.paused, battles };
  const ops = Object.entries(fields).map(([key, value]) => put('add', `/${key}`, value));
  return patchFrame('b.overview', [...ops, ...copies]);
}

export function publishOverview(ctx: EventContext, room: Room, { attachment, before }: Peer): void {
  const { play } = room;
  const sent = attachment.overview;
  if (!play || !sent) return;
  const battles = latestBattles(play.match);
  const paused = battles.length > 0 && room.clock.stoppedAt !== null;
  const specs = battles.map(({ spec }) => spec.battleId).join();
  const clocks = battles.map((battle) => `${clockKey(play, battle)} ${paused}`).join();
  if (specs === sent.specs && clocks === sent.clocks) return;
  attachment.overview = { specs, clocks };
  // A client that takes patches also keeps the spec of a `b.start` that it has just been sent.
  const started = before.flatMap((message) =>
    attachment.held && typeof message === 'object' && message.t === 'b.start' ? message.battleId : [],
  );
  const lacks = ({ spec }: MatchBattle): boolean => specs !== sent.specs && !started.includes(spec.battleId);
  const overview: ServerMessageOf<'b.overview'> = {
    t: 'b.overview',
    serverNow: ctx.now,
    paused,
    battles: battles.map((battle) => ({
      battleId: battle.spec.battleId,
      ...(lacks(battle) && { spec: battle.spec }),
      ...fieldClock(ctx, room, play, battle),
    })),
  };
  const { held } = attachment;
  before.push(held?.['b.overview'] && battles.filter(lacks).length > 1 ? patchTo(overview) : overview);
  if (held) held['b.overview'] = 'any';
}
