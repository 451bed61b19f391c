<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();
</script>

<ul aria-label={t('ui.room.spectators')}>
  {#each session.room?.spectators ?? [] as { playerId, name, connected } (playerId)}
    <li class="well row">
      <Icon name={connected ? 'watch' : 'offline'} /><bdi class="player-name">{name}</bdi>
      {#if playerId === session.playerId}<small>{t('ui.common.you')}</small>{/if}
      {#if session.isHost}
        <CloseButton
          label={t('ui.room.remove', { name })}
          onclick={() => session.ask({ t: 'room.removeSpectator', playerId })}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  li {
    position: relative;
    min-height: max(var(--touch), 2.4rem);
    padding: 0 0.8rem;
  }
  li:has(:global(button)) {
    padding-right: max(var(--touch), 2.4rem);
  }
  li > :global(.icon) {
    color: var(--lamp);
  }
</style>
