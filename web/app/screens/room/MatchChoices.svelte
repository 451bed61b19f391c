<!-- The stage of the next match, and what the last one left: its replay, and practice. The dialogs load on demand. -->
<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import ReplayButton from '../ReplayButton.svelte';

  const DIALOGS = {
    stage: () => import('#web/features/workshop/room/StageChoice.svelte'),
    practice: () => import('#web/features/workshop/room/Practice.svelte'),
  };

  const { session, room }: { session: Session; room: RoomState } = $props();
  let open = $state<keyof typeof DIALOGS | null>(null);
</script>

<div>
  <Button onclick={() => (open = 'stage')}>
    <Icon name="map" />
    <span>
      {#if room.stage}{t('ui.room.customStage')} <bdi>{room.stage.name}</bdi>{:else}{t(
          'ui.room.drawnStage',
        )}{/if}
    </span>
  </Button>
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
{#if open}
  {#await DIALOGS[open]() then loaded}
    <loaded.default {session} {room} onclose={() => (open = null)} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  div > :global(:first-child) {
    flex: auto;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
