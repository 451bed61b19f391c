<script lang="ts">
  import { iconPath } from '#web/lib/icons/content.ts';
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Face from '#web/features/loadout/Face.svelte';
  import type { Entry } from './entries.ts';
  import { nameOfEntry } from './search.ts';

  const { entry }: { entry: Entry } = $props();
  const { kind, id, tier } = $derived(entry);
</script>

<Face {id} least={40}>
  {#if kind === 'bond'}
    <span class="sign"><BondDisc {id} active /></span>
  {:else if kind === 'strategy' || kind === 'status' || kind === 'element'}
    <span class="sign"><Icon path={iconPath(kind, id)} /></span>
  {:else if kind === 'operator'}
    <Picture kind="chess" {id} {tier} crop="face" />
  {:else}
    <Picture kind={kind === 'item' ? 'item' : 'figure'} {id} {tier} />
  {/if}
</Face>
<b>{nameOfEntry(entry)}</b>
<span class="line">{word(entry.line)}</span>

<style>
  .sign {
    --disc-size: max(20px, 1.5rem);
    display: flex;
    place-self: center;
    color: var(--lamp);
    font-size: max(28px, 2.1rem);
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
