import { untrack } from 'svelte';
import type { PlayState } from '#web/features/match/play-state.svelte.ts';
import { getBattleLog } from './battle-log.svelte.ts';

/** Notes the battle on screen at each pulse, for the life of the calling component. */
export function logBattles(play: PlayState): void {
  const log = getBattleLog();
  $effect(() => {
    const { readout, match, runner } = play;
    untrack(() => {
      // The readout outlives its battle by a pulse, and by then the runner's meter is empty.
      const running = readout && runner.readout();
      if (running) log.note(running, runner.meter());
      log.noteSeats(match);
    });
  });
}
