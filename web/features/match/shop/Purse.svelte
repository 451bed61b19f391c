<script lang="ts">
  import type { PrivateView } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();

  function toggleFold(): void {
    play.shopFolded = !play.shopFolded;
    play.controls.focus = null;
  }
</script>

<div class={['purse', { folded: !play.shopOpen }]}>
  <div class="funds well">
    <small>{t('ui.shop.funds')}</small><span class="coin middle"></span><b data-funds>{own.funds}</b>
  </div>
  {#if !own.ready}
    <Button aria-expanded={play.shopOpen} onclick={toggleFold}>
      {t(play.shopOpen ? 'ui.shop.fold' : 'ui.shop.title')}<i></i>
    </Button>
  {/if}
</div>

<style>
  .purse {
    display: grid;
    flex: none;
    grid-template: 1fr auto / max(54px, 5.2rem);
    gap: 0.4rem;
  }
  .funds {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: 2.7rem;
  }
  .coin {
    width: 0.85em;
    height: 0.85em;
    border-radius: 50%;
    background: var(--lamp);
    box-shadow: inset 0 0 0 0.1em #e89a2c;
  }
  .coin::after {
    content: '';
    width: 0.26em;
    height: 0.26em;
    background: #d9862a;
    rotate: 45deg;
  }
  b {
    color: var(--lamp);
    line-height: 0.85;
  }
  i {
    flex: none;
    width: 0.7em;
    height: 0.45em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .folded {
    grid-template: 2.5rem / max(48px, 4.4rem);
  }
  .purse > :global(button) {
    gap: 0.25rem;
    padding-inline: 0;
  }
  .folded .funds {
    flex-direction: row;
    font-size: 1.8rem;
  }
  .folded small {
    display: none;
  }
  .folded i {
    rotate: 180deg;
  }
  @media (--phone) {
    .purse {
      gap: 2px;
    }
    .funds {
      flex-direction: row;
      font-size: 22px;
    }
    small {
      display: none;
    }
  }
</style>
