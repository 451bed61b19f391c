import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Session } from '#web/lib/state/session.svelte.ts';
import { lostRoundOf } from '../debrief/lost-round.ts';
import type { BattleLog } from './battle-log.svelte.ts';

/** With the page's other heavy requests, this stays within the room's rate. */
const GAP_MS = 100;
const RETRY_MS = 1_000;

/**
 * Fills the log with each round that the page was not there for, and with the record of each that cost LP, or of
 * all after a defeat. For the life of the calling component.
 */
export function fetchHistory(session: Session, log: BattleLog): void {
  /** The rounds that the log has whole, or is on course to. */
  let whole: number[] = [];
  const { link, matchCount } = $derived(session);
  const isPrep = $derived(session.publicView?.phase === 'PREP');
  const round = $derived(session.publicView?.round ?? session.results.last?.result.lastRound ?? 0);
  const isOver = $derived(session.publicView === null);
  /** The round whose prep the page has seen since it was last let in, until the next begins. */
  let attending: number | null = null;

  const isLost = $derived(session.results.last !== null && lostRoundOf(session.results.last.result) !== null);
  /** A spectator's is everybody's. */
  const lp = $derived.by(() => {
    const players = session.publicView?.players ?? [];
    const own = players.find(({ playerId }) => playerId === session.playerId);
    return own?.lp ?? players.reduce((total, player) => total + player.lp, 0);
  });
  let lastLp = 0;
  let costly: number[] = [];

  $effect(() => {
    void matchCount;
    [log.battles, log.records, whole, costly, attending] = [[], new SvelteMap(), [], [], null];
  });

  $effect(() => {
    if (lp < lastLp && !isOver) costly.push(round);
    lastLp = lp;
  });

  $effect(() => {
    void matchCount;
    if (link !== 'online') return void (attending = null);
    // A tab that was frozen gets all of a round's messages at once, and runs none of its battles to the end.
    const ended = attending !== null && (attending < round || isOver) ? attending : null;
    if (ended !== null && untrack(() => log.hasEndOf(ended))) whole.push(ended);
    attending = isPrep || (attending === round && !isOver) ? round : null;

    const recorded = untrack(() => log.records);
    const lacksRecord = (each: number): boolean => (isLost || costly.includes(each)) && !recorded.has(each);
    const missing = Array.from({ length: round }, (_, index) => round - index).filter(
      (each) => each !== attending && (!whole.includes(each) || lacksRecord(each)),
    );
    // Not at once: a tab that thaws runs this for every round that it missed.
    let timer = setTimeout(fetchNext, GAP_MS);
    let isWanted = true;
    async function fetchNext(): Promise<void> {
      const [next] = missing;
      if (next === undefined) return;
      const history = await session.fetchHistory(next);
      if (!isWanted) return;
      if (history) {
        if (!whole.includes(next)) log.noteHistory(history, session.playerId);
        missing.shift();
        if (next < round || isOver) {
          whole.push(next);
          log.noteRecord(history);
        }
      }
      timer = setTimeout(fetchNext, history ? GAP_MS : RETRY_MS);
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
}
