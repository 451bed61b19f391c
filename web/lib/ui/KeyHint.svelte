<!-- The key that an action has now. -->
<script lang="ts">
  import type { HotkeyAction } from '#web/lib/input/hotkeys.ts';
  import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
  import KeyCap from './KeyCap.svelte';

  const { action }: { action: HotkeyAction } = $props();
</script>

<KeyCap name={boundKeys()[action]} />
