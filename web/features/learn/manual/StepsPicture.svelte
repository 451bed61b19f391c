<!-- Captioned groups of cards and icons, read from left to right. -->
<script lang="ts">
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import type { Group } from './pages.ts';

  const { groups }: { groups: readonly Group[] } = $props();
</script>

<ol>
  {#each groups as { tokens, label, after } (label)}
    {#if after}<li class="sign" aria-hidden="true">{after}</li>{/if}
    <li class="group">
      <div>
        {#each tokens as token, index (index)}
          <span class="token {token.kind}">
            {#if token.kind === 'icon'}
              <Icon name={token.name} />{#if token.figure}<b>{token.figure}</b>{/if}
            {:else if token.kind === 'bond'}
              <BondDisc id={token.id} active />
            {:else}
              <Picture {...token} />
            {/if}
          </span>
        {/each}
      </div>
      {word(label)}
    </li>
  {/each}
</ol>

<style>
  ol,
  div {
    display: flex;
    justify-content: center;
    gap: calc(var(--token) / 14);
  }
  ol {
    gap: calc(var(--token) / 6);
  }
  .group {
    display: grid;
    align-content: start;
    gap: 0.4rem;
    text-align: center;
  }
  .sign {
    color: var(--lamp);
    font-size: calc(var(--token) / 3);
    line-height: calc(var(--token) * 1.2);
  }
  .token {
    display: grid;
    width: var(--token);
    height: calc(var(--token) * 1.2);
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  .icon,
  .bond {
    --disc-size: calc(var(--token) / 2);
    place-content: center;
    place-items: center;
    color: var(--lamp);
    font-size: calc(var(--token) * 0.65);
  }
  b {
    color: var(--text);
    font-size: 0.55em;
  }
</style>
