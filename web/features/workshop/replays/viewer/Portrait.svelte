<!-- A recorded operator, which this build may not know. It fills its parent's cell. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { UnitSpec } from '#sim/battle/index.ts';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { bodyOf } from '../names.ts';

  const { unit }: { unit: UnitSpec } = $props();
  const body = $derived(bodyOf(unit));
</script>

{#if body}
  <Picture
    kind="chess"
    id={body}
    tier={unit.tier ?? content.operators.get(unit.id)?.tier}
    golden={unit.golden}
    crop="face"
  />
{:else}
  <span>{unit.id}</span>
{/if}

<style>
  span {
    align-content: center;
    overflow: hidden;
    background: var(--night-600);
    font-size: var(--text-xs);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
