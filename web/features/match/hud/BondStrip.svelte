<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { nameOf } from '#sim/text.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { bondProgress } from '../cards/parts/bond-progress.ts';
  import BondDisc from '../cards/parts/BondDisc.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
  const layersOff = $derived(play.field.kind === 'unite');
  const activeCount = $derived(play.bonds.filter(({ active }) => active).length);
</script>

{#if play.bonds.length > 0}
  <div class="fold">
    <Button
      size="square"
      captioned
      aria-label={t('ui.hud.bonds')}
      aria-expanded={!play.bondsFolded}
      onclick={() => (play.bondsFolded = !play.bondsFolded)}
    >
      <Icon name="bonds" /><Caption words={t('ui.hud.bonds')} /><b class="count" data-count={activeCount}></b>
    </Button>
  </div>
{/if}
{#if !play.bondsFolded}
  <ul class={{ layersOff }} title={layersOff ? t('ui.hud.layersOff') : undefined}>
    {#each play.bonds as { bondId, count, active, layers, thresholds, off } (bondId)}
      {const { members, next } = $derived(bondProgress(count, thresholds, active))}
      <li>
        <button
          class={{ active }}
          data-bond={bondId}
          onclick={() => play.toggleFocus({ what: 'bond', id: bondId })}
        >
          <BondDisc id={bondId} {active} struck={off} filled={members / next} />
          {#if !off && !lookup(content.bonds, bondId).hidesLayers}
            {#key layers}<b class="layers">{layers}</b>{/key}
          {/if}
          <span class="name">
            {word(nameOf('bond', bondId))}
            {#if !off}<span>{members}/{next}</span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .fold {
    position: absolute;
    top: calc(1.7rem + max(var(--touch), 2.6rem));
    right: calc(50% + 24.5rem);
    color: var(--lamp);
  }
  ul {
    position: absolute;
    top: calc(1.4rem + max(var(--touch), 2.6rem));
    left: calc(50% - 24.4rem);
    display: flex;
    max-width: calc(50% + 11.4rem);
    padding: 0.2rem 0;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  .layersOff {
    filter: grayscale(0.7);
    opacity: 0.6;
  }
  li button {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    min-width: 5rem;
    padding: 0 0.1rem;
    color: var(--text-soft);
    outline-offset: -2px;
  }
  li .active {
    color: var(--text);
  }
  b {
    position: absolute;
    min-width: 1.5em;
    padding: 1px 0.2rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--night-600);
    font-size: var(--text-s);
  }
  .layers {
    top: 1.7rem;
    left: calc(50% + 0.45rem);
    animation: pop var(--time-panel) var(--ease-pop);
  }
  .count {
    top: -2px;
    right: -4px;
  }
  .count::after {
    content: attr(data-count);
  }
  .count,
  .active b {
    background: var(--paper);
    color: var(--ink);
  }
  .name {
    padding: 1px 0.3rem 0.15rem;
    border-radius: var(--radius-pill);
    background: #141428c8;
    font-size: max(11px, 0.75rem);
    white-space: nowrap;
  }
  .name span {
    opacity: 0.8;
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
  @media (--phone) {
    .fold {
      top: var(--edge);
      right: calc(50% + 171px);
    }
    ul {
      top: 50px;
      left: calc(50% - 222px);
      max-width: calc(50% + 168px);
    }
  }
</style>
