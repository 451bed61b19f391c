import { untrack } from 'svelte';
import type { PlayState } from '#web/match/play-state.svelte.ts';
import { getBattleLog } from './battle-log.svelte.ts';

/** Notes the battle on screen at each pulse, for the life of the calling component. */
export function logBattles(play: PlayState): void {
  const log = getBattleLog();
  $effect(() => {
    const { readout, match } = play;
    untrack(() => {
      if (readout) log.note(readout, play.runner.meter());
      log.noteSeats(match);
    });
  });
}
