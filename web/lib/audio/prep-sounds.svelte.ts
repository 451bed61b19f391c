import { mayPick, type PrivateView } from '#sim/match/index.ts';
import type { PlayState } from '#web/features/match/play-state.svelte.ts';
import { countdownCue, prepCues } from './prep-cues.ts';
import { sound } from './sound.svelte.ts';

/** Sounds a player's own prep and its countdown, for the life of the calling component. */
export function soundPrep(play: PlayState): void {
  let before: PrivateView | null = null;
  $effect(() => {
    const after = play.preparing ? play.own : null;
    if (before && after) for (const cue of prepCues(before, after)) sound.play(cue);
    before = after;
  });

  const awaited = $derived(play.canAct || (!!play.match.sp && mayPick(play.match.sp, play.session.playerId)));
  const secondsLeft = $derived(awaited ? play.secondsLeft : null);
  $effect(() => {
    const cue = countdownCue(secondsLeft);
    if (cue) sound.play(cue);
  });
}
