<!-- A phone has no room for another button, so there it also shows the round, in the round's place. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';

  interface Props {
    percent: number;
    stale: boolean;
    round?: number;
    onclick: () => void;
  }

  const { percent, stale, round, onclick }: Props = $props();
  const figure = $derived(t('ui.forecast.percent', { percent }));
</script>

<button
  class={[round ? 'compact' : 'chip panel', { stale, wins: percent === 100 }]}
  aria-haspopup="dialog"
  data-forecast={percent}
  data-stale={stale}
  {onclick}
>
  {#if round}
    <span class="row tight"><small>{t('ui.hud.round')}</small><b>{round}</b></span>
    <span class="figure row tight" role="img" aria-label={t('ui.forecast.summary', { percent })}>
      <Icon name="leader" /><b>{figure}</b>
    </span>
  {:else}
    <span class="figure row tight"><Icon name="leader" /><b>{figure}</b></span>
    <span class="words">{t('ui.forecast.label')}</span>
  {/if}
</button>

<style>
  .chip {
    position: absolute;
    top: calc(var(--edge) + max(var(--touch), 2.7rem) + 0.6rem);
    left: var(--edge);
    display: flex;
    align-items: center;
    gap: 0.45rem;
    max-width: calc(50% - 27.8rem - var(--edge));
    min-height: max(var(--touch), 2.7rem);
    padding: 0.1rem 0.6rem 0.2rem 0.5rem;
  }
  .compact {
    display: grid;
    place-content: center;
    justify-items: center;
    height: var(--touch);
    line-height: 1;
    white-space: nowrap;
  }
  .figure {
    flex: none;
    color: var(--lamp);
    font-size: 1.4rem;
  }
  .figure > :global(.icon) {
    color: var(--abyss);
  }
  .wins .figure {
    color: var(--good);
  }
  .stale .figure {
    color: var(--text-soft);
  }
  .compact b,
  .compact .figure {
    font-size: 15px;
  }
  .words {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.1;
    text-align: start;
  }
  button:hover .words {
    color: var(--text);
  }
</style>
