<script lang="ts">
  import { iconPath } from '#web/lib/icons/content.ts';
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import type { Entry } from './entries.ts';
  import { nameOfEntry } from './search.ts';

  const { entry }: { entry: Entry } = $props();
  const { kind, id, tier } = $derived(entry);
  let seen = $state(false);

  // Drawing hundreds of figures at once would hold up the page.
  function watch(element: Element): () => void {
    const observer = new IntersectionObserver(
      (changes) => (seen ||= changes.some((each) => each.isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span class="face" aria-hidden="true" {@attach watch}>
  {#if !seen}
    <!-- Not yet in view. -->
  {:else if kind === 'bond'}
    <BondDisc {id} active />
  {:else if kind === 'strategy' || kind === 'status' || kind === 'element'}
    <Icon path={iconPath(kind, id)} />
  {:else if kind === 'operator'}
    <Picture kind="chess" {id} {tier} crop="face" />
  {:else}
    <Picture kind={kind === 'item' ? 'item' : 'figure'} {id} {tier} />
  {/if}
</span>
<b>{nameOfEntry(entry)}</b>
<span class="line">{word(entry.line)}</span>

<style>
  .face {
    --text-m: 9px;
    display: grid;
    grid-row: span 2;
    width: max(40px, 3rem);
    height: max(40px, 3rem);
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--night-700);
    color: var(--lamp);
    font-size: max(28px, 2.1rem);
  }
  .face > :global(:is(.icon, .disc)) {
    place-self: center;
  }
  .face > :global(.disc) {
    font-size: max(20px, 1.5rem);
  }
  b {
    align-self: end;
  }
  .line {
    align-self: start;
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
