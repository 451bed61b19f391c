// The matches whose end a session has been told of. A room repeats them whenever the page comes back.
import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import type { ResultView } from '#sim/match/index.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';

const MOST_DISMISSED = 60;

/** So that neither a reload nor a new tab opens a result that was closed. */
const dismissed = localRecord(defineFormat({ name: 'results', schema: z.array(z.string()) }));

const keyOf = ({ durationMs, reason, lastRound, players }: ResultView): string =>
  [durationMs, reason, lastRound, players[0]?.playerId].join(' ');

export class EndedMatch {
  readonly result: ResultView;
  /** The room has gone on to another match, or no longer seats this player. */
  isMissed = $state(false);
  isDismissed = $state(false);
  /** The replay as the room sent it, in base64. */
  file = $state<string | null>(null);
  /** The replay is being fetched or saved, or that is over. */
  isTakenUp = $state(false);
  /** Under which this browser keeps the replay, once it does. */
  replayId = $state<string | null>(null);

  /** Two tabs of one browser may be two players of the match. */
  readonly #key: string;

  constructor(result: ResultView, viewerId: string) {
    this.result = result;
    this.#key = `${keyOf(result)} ${viewerId}`;
    this.isDismissed = dismissed.read()?.includes(this.#key) ?? false;
  }

  dismiss(): void {
    this.isDismissed = true;
    dismissed.write([...(dismissed.read() ?? []), this.#key].slice(-MOST_DISMISSED));
  }
}

export class Results {
  /** The oldest first. */
  all = $state.raw<readonly EndedMatch[]>([]);
  /** The room's last match, until its next begins. */
  last = $state.raw<EndedMatch | null>(null);
  /** The first that the player has yet to close. */
  readonly shown = $derived(this.all.find(({ isDismissed }) => !isDismissed) ?? null);
  #missedToCome = 0;
  #latest: EndedMatch | null = null;

  expectMissed(count: number): void {
    this.#missedToCome = count;
  }

  /** Returns whether it is news. */
  receive(result: ResultView, viewerId: string): boolean {
    const known = this.all.find((match) => keyOf(match.result) === keyOf(result));
    const match = known ?? new EndedMatch(result, viewerId);
    if (!known) this.all = [...this.all, match];
    match.isMissed = this.#missedToCome-- > 0;
    if (!match.isMissed) this.last = match;
    else if (this.last === match) this.last = null;
    this.#latest = match;
    return !known;
  }

  /** A replay follows its result. */
  receiveReplay(file: string): void {
    if (this.#latest) this.#latest.file = file;
  }

  /** The next match takes the screen from the last one's result. */
  closeLast(): void {
    if (this.last) this.last.isDismissed = true;
    this.last = null;
  }
}
