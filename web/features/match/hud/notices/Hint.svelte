<!-- The next step: the guide's in a first match, and after that only for as long as the board is empty. -->
<script lang="ts">
  import { allPieces, isOperator } from '#sim/match/index.ts';
  import Guide from '#web/features/learn/guide/Guide.svelte';
  import { GUIDED_ROUNDS } from '#web/features/learn/guide/lessons.ts';
  import { guideIsWanted } from '#web/features/learn/guide/wish.svelte.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';

  const play = getPlay();
  const idle = $derived(play.canAct && !play.controls.gesture && play.camera !== 'pen');
  const upstaged = $derived(
    toasts.shown.length > 0 ||
      play.match.paused ||
      play.session.wasAbsent ||
      Boolean(play.own?.personalChoice),
  );
  const guided = $derived(guideIsWanted() && play.match.round <= GUIDED_ROUNDS);
</script>

{#if play.own && guideIsWanted()}<Guide own={play.own} />{/if}
{#if !guided && idle && !upstaged && play.view.board.length === 0}
  <p>{t(allPieces(play.view).some(isOperator) ? 'ui.hint.place' : 'ui.hint.buy')}</p>
{/if}

<style>
  p {
    position: absolute;
    top: max(52px, 5.2rem);
    padding: 0.25rem 1rem 0.35rem;
    border-radius: var(--radius-pill);
    background: #141428d8;
    color: var(--lamp);
    font-size: var(--text-l);
    pointer-events: none;
  }
</style>
