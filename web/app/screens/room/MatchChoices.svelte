<!-- The stage, depth and house rules of the next match, and what the last one left: its replay, and practice. -->
<script lang="ts">
  import { handicaps } from '#data/handicaps.ts';
  import type { RoomState } from '#protocol/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import type { HouseDraft } from '#web/features/house/house-draft.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import ReplayButton from '../ReplayButton.svelte';

  const { session, room, draft }: { session: Session; room: RoomState; draft: HouseDraft } = $props();
  const { house } = $derived(draft);
  const hasDepths = $derived(handicaps[room.difficulty].length > 0);
  let open = $state<'stage' | 'depth' | 'house' | 'practice' | null>(null);
  /** The house rules lead to the same choice of stage, and stay open under it. */
  let isStageOverHouse = $state(false);

  // A guest's panel would otherwise spring open again when the host comes back to this difficulty.
  $effect(() => {
    if (!hasDepths && open === 'depth') open = null;
  });

  function close(): void {
    void draft.send();
    if (isStageOverHouse) isStageOverHouse = false;
    else open = null;
  }
</script>

<div>
  {#if !room.daily}
    <Button onclick={() => (open = 'stage')}>
      <Icon name="map" />
      <span>
        {#if room.stage}
          {t('ui.room.customStage')} <bdi>{room.stage.name}</bdi>
        {:else if house.stageId}
          {#await import('#web/features/house/house-words.ts') then { houseValue }}
            {t('ui.room.chosenStage', { name: houseValue(house, 'stageId') })}
          {:catch}
            <LoadFailed />
          {/await}
        {:else}
          {t('ui.room.drawnStage')}
        {/if}
      </span>
    </Button>
    {#if hasDepths}
      <Button onclick={() => (open = 'depth')}>
        <Icon name="abyss" />{t('ui.room.depth', { depth: house.depth })}
      </Button>
    {/if}
    <Button onclick={() => (open = 'house')}><Icon name="card" />{t('ui.room.house')}</Button>
  {/if}
  <ReplayButton {session} />
  {#if room.origin?.lastRound && !session.spectating}
    <Button onclick={() => (open = 'practice')}><Icon name="retreat" />{t('ui.room.practice')}</Button>
  {/if}
</div>
{#if session.isHost && room.stage}
  {#await import('#web/features/workshop/room/FollowStage.svelte') then loaded}
    <loaded.default {session} {room} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
{#if open === 'house'}
  {#await import('#web/features/house/HousePanel.svelte') then loaded}
    <loaded.default {session} {room} {draft} onstage={() => (isStageOverHouse = true)} onclose={close} />
  {:catch}
    <LoadFailed />
  {/await}
{:else if open === 'depth' && hasDepths}
  {#await import('#web/features/house/DepthPanel.svelte') then loaded}
    <loaded.default {room} isHost={session.isHost} {draft} onclose={close} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
{#if open === 'stage' || isStageOverHouse}
  {#await import('#web/features/workshop/room/StageChoice.svelte') then loaded}
    <loaded.default {session} {room} {draft} onclose={close} />
  {:catch}
    <LoadFailed />
  {/await}
{:else if open === 'practice'}
  {#await import('#web/features/workshop/room/Practice.svelte') then loaded}
    <loaded.default {session} {room} onclose={close} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  div > :global(:first-child) {
    flex: auto;
    max-width: 100%;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
