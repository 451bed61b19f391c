<script lang="ts">
  import type { Side } from '#sim/grid.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { playerIn } from '../shown.ts';
  import Emblem from './Emblem.svelte';

  const FOCUS = { L: 'left', R: 'right' } as const;
  const play = getPlay();
  const shown = $derived(play.camera === 'board' ? FOCUS[play.field.side] : play.camera);
</script>

{#snippet half(side: Side)}
  {const holder = $derived(play.field.halves.find((each) => each.side === side))}
  <button
    class="row tight"
    aria-pressed={shown === FOCUS[side]}
    data-camera={FOCUS[side]}
    onclick={() => (play.camera = FOCUS[side])}
  >
    {#if holder}
      <Emblem seat={holder.seat} />
      <bdi class="one-line">
        {holder.playerId === play.session.playerId
          ? t('ui.common.you')
          : playerIn(play.match, holder.playerId)?.name}
      </bdi>
    {/if}
  </button>
{/snippet}

<div class="panel" role="group" aria-label={t('ui.camera.label')}>
  {@render half('L')}
  <button
    class="row tight"
    aria-pressed={shown === 'overview'}
    data-camera="overview"
    onclick={() => (play.camera = 'overview')}
  >
    {t('ui.camera.overview')}
  </button>
  {@render half('R')}
</div>

<style>
  div {
    display: flex;
    flex: none;
    overflow: hidden;
    border-radius: var(--radius-pill);
  }
  button {
    justify-content: center;
    width: max(68px, 6.4rem);
    min-height: max(var(--touch), 2.4rem);
    padding: 0 0.5rem;
    outline-offset: -4px;
  }
  bdi {
    line-height: 1.3;
  }
  [aria-pressed='true'] {
    background: var(--paper);
    color: var(--text-on-paper);
  }
</style>
