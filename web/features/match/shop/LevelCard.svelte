<script lang="ts">
  import type { ShopView } from '#sim/match/index.ts';
  import { tapUpgrade } from '#web/lib/input/two-tap.ts';
  import { t } from '#web/lib/text/wording.ts';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import Price from '#web/lib/ui/Price.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { shop }: { shop: ShopView } = $props();
  const play = getPlay();
  const { level, maxLevel, upgradePrice } = $derived(shop);
  const armed = $derived(play.controls.focus?.what === 'upgrade' && play.controls.focus.armed);
</script>

<button
  class={['well', { armed, dear: play.refusalOf({ t: 'g.levelUp' }) !== null }]}
  aria-pressed={armed}
  data-level={level}
  disabled={level === maxLevel}
  onclick={() => tapUpgrade(play.controls, play)}
>
  <small>{t('ui.shop.level')}</small>
  {#key level}<b>{level}</b>{/key}
  <span class="pips">
    {#each { length: maxLevel }, pip (pip)}<i class={{ lit: pip < level }}></i>{/each}
  </span>
  <span class="action row">
    {#if level === maxLevel}
      {t('ui.shop.topLevel')}
    {:else}
      {t(armed ? 'ui.shop.confirm' : 'ui.shop.upgrade')}<Price amount={upgradePrice} />
    {/if}
  </span>
  {#if level < maxLevel}<KeyHint action="upgrade" />{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: none;
    align-content: space-between;
    justify-items: center;
    width: 7.3rem;
    padding: 0.8rem 0.4rem 0.4rem;
    background: var(--well-fill);
    transition: translate var(--time-move) var(--ease-out);
  }
  .armed {
    translate: 0 -0.5rem;
    box-shadow: 0 0 0 0.15rem var(--good);
  }
  b {
    color: var(--lamp);
    font-size: 3.9rem;
    line-height: 0.85;
    animation: pop var(--time-panel) var(--ease-pop);
  }
  button > :global(kbd) {
    position: absolute;
    top: 2.2rem;
    right: 0.4rem;
    background: var(--night-700);
  }
  .pips {
    display: flex;
    gap: 0.35rem;
  }
  i {
    width: 0.5rem;
    height: 0.5rem;
    background: var(--night-600);
    rotate: 45deg;
  }
  .lit {
    background: var(--lamp);
  }
  .action {
    justify-content: center;
    gap: 0.25rem;
    width: 100%;
    height: max(44px * 0.85, 2.5rem);
    padding-bottom: 3px;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--button-fill);
    box-shadow: var(--button-shadow);
  }
  .dear .action {
    filter: var(--button-disabled-filter);
  }
  .armed .action {
    background: var(--good);
    box-shadow: none;
    color: var(--ink);
  }
  @keyframes pop {
    from {
      scale: 1.8;
    }
  }
  @media (--phone) {
    button {
      grid-template-columns: auto auto;
      align-items: center;
      width: calc(84px * var(--text-scale));
      padding: 8px 2px 2px;
    }
    small {
      letter-spacing: 0;
    }
    b {
      font-size: 22px;
    }
    .pips {
      display: none;
    }
    .action {
      grid-column: span 2;
    }
  }
</style>
