<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { bodyIdOf, type CardView } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import { fitText } from '#web/lib/ui/fit-text.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Glyph from '../cards/parts/Glyph.svelte';
  import { itemUse } from '../cards/parts/names.ts';
  import Picture from '../cards/parts/Picture.svelte';

  /** `children` lie over the picture. */
  const { card, children }: { card: CardView; children: Snippet } = $props();
  const { kind, id, tier } = $derived(card);
  const bodyId = $derived(bodyIdOf(card));
  const def = $derived(kind === 'chess' ? lookup(content.operators, id) : lookup(content.items, id));
  const name = $derived(word(nameOf(kind === 'chess' ? 'operator' : 'item', bodyId)));
</script>

<span class="face paper-card">
  <span class="art"><Picture {kind} id={bodyId} {tier} />{@render children()}</span>
  <span class="title row" {@attach fitText(name)}>
    {#if kind === 'chess'}<Glyph
        profession={lookup(content.operators, bodyId).branch.profession}
      />{/if}{name}
  </span>
  {#if 'bonds' in def}
    <span class={['tags bonds', { crowded: def.bonds.length > 2 }]} {@attach fitText(name)}>
      {#each def.bonds as bond (bond)}
        <span class="row">
          <Icon path={iconPath('bond', bond)} /><span class="wordy">{word(nameOf('bond', bond))}</span>
        </span>
      {/each}
    </span>
  {:else}
    <span class="tags">{t(`ui.card.item.${itemUse(def)}.name`)}</span>
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    container-type: inline-size;
  }
  .art {
    position: relative;
    display: grid;
  }
  .title {
    gap: 0.25rem;
    height: 1.75rem;
    padding: 0 0.4rem 0.1rem;
    font: 700 1.3rem / 1 var(--font-display);
    white-space: nowrap;
  }
  .title > :global(.glyph) {
    font-size: 0.95rem;
  }
  /* A name that is too long for one line takes two. */
  .title:global([data-cramped]) {
    height: auto;
    font-family: var(--font-ui);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .tags {
    display: flex;
    gap: 0.35rem;
    padding: 0.25rem 0.35rem 0.3rem;
    background: var(--paper-dark);
    font-size: var(--text-xs);
  }
  .tags > span {
    gap: 2px;
  }
  .bonds:global(:is(.crowded, [data-cramped])) > :not(:first-child) .wordy {
    display: none;
  }
  @media (--phone) {
    .title {
      gap: 2px;
      height: 19px;
      padding: 0 3px 1px;
    }
    .tags,
    .wordy {
      display: none;
    }
    .bonds {
      position: absolute;
      top: 20px;
      left: 2px;
      display: grid;
      gap: 1px;
      padding: 2px;
      border-radius: 4px;
      background: #141428c0;
      color: var(--paper);
      font-size: 11px;
    }
    @container (width < 76px) {
      .title {
        justify-content: center;
        padding: 0;
        font: 600 11px / 0.85 var(--font-ui);
        white-space: normal;
      }
      .title > :global(.glyph) {
        display: none;
      }
    }
  }
</style>
