<!-- The operators that are not sold in this match, a line to a tier. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Picture from '../cards/parts/Picture.svelte';
  import { TIER_NUMERALS } from '../looks.ts';

  const { ids }: { ids: readonly string[] } = $props();
  const tierOf = (id: string): number => lookup(content.operators, id).tier;
  const tiers = $derived([...new Set(ids.map(tierOf))].sort());
</script>

{#if ids.length === 0}
  <p class="soft">{t('ui.setup.noneBanned')}</p>
{:else}
  <dl>
    {#each tiers as tier (tier)}
      <dt class="middle" style:background="var(--tier-{tier})">{TIER_NUMERALS[tier]}</dt>
      <dd>
        {#each ids.filter((id) => tierOf(id) === tier) as id (id)}
          <span class="row" data-banned={id}>
            <Picture kind="chess" {id} crop="face" />{wordName('operator', id)}
          </span>
        {/each}
      </dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 0.45rem;
    font-size: var(--text-s);
  }
  dt {
    width: 1.8em;
    border-radius: var(--radius-s);
    color: var(--ink);
    font-weight: 800;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
  }
  span {
    gap: 0.25rem;
  }
  span > :global(.picture) {
    width: 1.7rem;
    height: 1.7rem;
    border: 0;
    border-radius: var(--radius-s);
  }
</style>
