import type { Emote } from '#protocol/constants.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import type { Timeline } from '#protocol/timeline.ts';
import type { BoardView, ScoutView } from '#sim/match/index.ts';
import { withOverview, type OverviewBattle } from '#web/lib/battle/overview.ts';
import type { Push } from '#web/lib/net/connection.ts';
import { withBoards } from './team-boards.ts';

export interface Bubble {
  playerId: string;
  id: Emote;
}

const BUBBLE_MS = 3000;
/** Four bots make news faster than it can be read, and a hidden tab reads none. */
const MOST_NEWS = 4;

/** What a match sends besides its two views: whom the page follows, the others' progress, news and emotes. */
export class Feed {
  /** Null while a player sees their own board. */
  following = $state<string | null>(null);
  scout = $state.raw<ScoutView | null>(null);
  /** This round's fields that the server runs, by field id. */
  timelines = $state.raw<Readonly<Record<string, Timeline>>>({});
  overview = $state.raw<readonly OverviewBattle[]>([]);
  /** The other players' boards, for the leader forecast. */
  boards = $state.raw<readonly BoardView[]>([]);
  ticker = $state.raw<readonly ServerMessageOf<'m.ticker'>[]>([]);
  bubbles = $state.raw<readonly Bubble[]>([]);

  receive(message: Push): void {
    switch (message.t) {
      case 'welcome':
        return this.clear();
      case 'm.public':
        if (message.phase === 'ROUND_START') this.timelines = {};
        return;
      case 'm.watch':
        this.following = message.playerId;
        if (this.scout?.playerId !== message.playerId) this.scout = null;
        return;
      case 'm.field':
        if (message.prep) this.scout = message;
        return;
      case 'm.boards':
        this.boards = withBoards(this.boards, message);
        return;
      case 'b.timeline':
        this.timelines = { ...this.timelines, [message.fieldId]: message };
        return;
      case 'b.overview':
        this.overview = withOverview(this.overview, message);
        return;
      case 'm.ticker':
        this.ticker = [...this.ticker, message].sort((a, b) => b.priority - a.priority).slice(0, MOST_NEWS);
        return;
      case 'm.emote':
        this.bubbles = [...this.bubbles.filter(({ playerId }) => playerId !== message.playerId), message];
        setTimeout(() => (this.bubbles = this.bubbles.filter((bubble) => bubble !== message)), BUBBLE_MS);
        return;
    }
  }

  clear(): void {
    this.following = this.scout = null;
    this.timelines = {};
    this.overview = [];
    this.boards = [];
    this.ticker = [];
  }
}
