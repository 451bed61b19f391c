<script lang="ts">
  import { content } from '#data/index.ts';
  import { itemEffects, lookup } from '#sim/content.ts';
  import { describeAll } from '#sim/effects/index.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { pieceName } from './names.ts';
  import Rules from './Rules.svelte';

  const { id, golden }: { id: string; golden: boolean } = $props();
</script>

<div>
  <Icon path={iconPath('item', id)} />
  <Rules
    heading={pieceName('item', id, golden)}
    texts={describeAll(itemEffects(lookup(content.items, id), golden))}
  />
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  div > :global(.icon) {
    color: var(--lamp);
    font-size: 1.8rem;
  }
</style>
