<script lang="ts">
  import { interfaceIcon } from '#web/lib/icons/interface.svelte.ts';
  import type { IconName } from '#web/lib/icons/names.ts';
  import { ICON_SIZE } from '#web/lib/icons/size.ts';

  const props: { name: IconName } | { path: string } = $props();
</script>

<svg class="icon" viewBox="0 0 {ICON_SIZE} {ICON_SIZE}" aria-hidden="true">
  <path d={'name' in props ? interfaceIcon(props.name) : props.path} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
  }
</style>
