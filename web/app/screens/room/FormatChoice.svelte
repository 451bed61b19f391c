<!-- Names the format of the next match, and opens the choice of it. -->
<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import type { HouseDraft } from '#web/features/house/house-draft.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';

  const { room, isHost, draft }: { room: RoomState; isHost: boolean; draft: HouseDraft } = $props();
  let open = $state(false);

  function close(): void {
    void draft.send();
    open = false;
  }
</script>

<Button onclick={() => (open = true)}>{t(`ui.room.format.${draft.house.format}`)}</Button>
{#if open}
  {#await import('#web/features/house/FormatPanel.svelte') then loaded}
    <loaded.default {room} {isHost} {draft} onclose={close} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
