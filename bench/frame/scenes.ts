// The crowded scene in place of a match's first round: its line-up in the prep, and its battle after it.
import type { Page } from 'playwright-core';
import { content } from '#data/index.ts';
import { HeldViews } from '#protocol/held-views.ts';
import type { ServerMessage } from '#protocol/index.ts';
import type { BattleSpec } from '#sim/battle/index.ts';
import { lookup } from '#sim/content.ts';
import type { PrivateView } from '#sim/match/index.ts';
import { crowdedScene } from '../crowded-scene.ts';
import { store } from './visit.ts';

/** Game seconds, by when the field is full. */
const JOINS_AT = 10;
/** Clear of the pieces that the match makes. */
const FIRST_UID = 1000;

const lineUp: PrivateView['board'] = crowdedScene.players
  .flatMap(({ units }) => units)
  .map(({ uid, id, golden, row, col, dir }) => ({
    ...{ uid: FIRST_UID + uid, id, golden, row, col, dir },
    kind: 'chess',
    tier: lookup(content.operators, id).tier,
    items: [],
  }));

function crowded({ battleId, fieldId, players, rules }: BattleSpec): BattleSpec {
  const named = crowdedScene.players.map((player, index) => {
    const { playerId, seat } = players[index] ?? player;
    return { ...player, playerId, seat };
  });
  return { ...crowdedScene, battleId, fieldId, rules, players: named };
}

/** Passes the match on up to its first battles, swaps each for the scene, and then passes on no more of it. */
export async function swapFirstRound(page: Page): Promise<void> {
  await store(page, 'settings', { nickname: '', damageNumbers: true, quality: 'high', frameTimes: true });
  await page.routeWebSocket(/\/ws/, (socket) => {
    const seen = { battle: false, combat: false, overview: false };
    const views = new HeldViews();
    socket.connectToServer().onMessage((frame) => {
      const message = structuredClone(views.resolve<ServerMessage>(JSON.parse(String(frame))));
      if (seen.battle && seen.combat && seen.overview && /^[mb]\./.test(message.t)) return;
      if (message.t === 'm.public') {
        message.stageId = crowdedScene.stageId;
        seen.combat ||= message.phase === 'COMBAT';
      } else if (message.t === 'm.private') {
        message.board = lineUp;
      } else if (message.t === 'b.start') {
        Object.assign(message, { spec: crowded(message.spec), elapsed: JOINS_AT, authoritative: false });
        seen.battle = true;
      } else if (message.t === 'b.overview') {
        for (const battle of message.battles) {
          Object.assign(battle, { spec: battle.spec && crowded(battle.spec), elapsed: JOINS_AT });
        }
        seen.overview = true;
      }
      socket.send(JSON.stringify(message));
    });
  });
}
