<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';

  const play = getPlay();
  const { readout } = $derived(play);
</script>

{#if readout}
  <span
    class="capsule combat row tight"
    style:--resolved="{(100 * readout.resolved) / Math.max(1, readout.total)}%"
    title={t('ui.hud.resolved')}
    data-resolved={readout.resolved}
  >
    <Icon name="skull" /><b>{readout.resolved}</b><span class="total">/ {readout.total}</span>
  </span>
{:else}
  {const stage = $derived(play.match.phase === 'SP_DRAFT' ? 'contingency' : 'prep')}
  <span class="capsule row tight">
    <span class="long">{t(`ui.hud.phase.${stage}.long`)}</span><span class="short">
      {t(`ui.hud.phase.${stage}.short`)}
    </span>
  </span>
{/if}

<style>
  .capsule {
    justify-content: center;
    height: 3.1rem;
    padding-bottom: 0.25rem;
    background: linear-gradient(var(--paper) 88%, #c9a46a 0);
    clip-path: polygon(0 50%, 1rem 0, calc(100% - 1rem) 0, 100% 50%, calc(100% - 1rem) 100%, 1rem 100%);
    color: var(--text-on-paper);
    font: 700 1.8rem / 1 var(--font-display);
    white-space: nowrap;
  }
  .combat {
    background:
      linear-gradient(#0000 86%, #0004 0), linear-gradient(90deg, #d63a55 var(--resolved), #7c2044 0);
    color: #fff;
    font: 600 1.5rem / 1 var(--font-ui);
  }
  b {
    font-size: 2rem;
  }
  .total {
    margin-top: 0.35rem;
    font-size: 1.3rem;
    opacity: 0.85;
  }
  .short {
    display: none;
  }
  @media (--phone) {
    .capsule {
      height: 32px;
    }
    b {
      font-size: 20px;
    }
    .short {
      display: inline;
    }
    .long {
      display: none;
    }
  }
</style>
