<script lang="ts">
  import { ask } from '#web/lib/state/question.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();

  async function remove(playerId: string, name: string): Promise<void> {
    if (await ask('ui.room.askRemove', { name })) await session.ask({ t: 'room.removeSpectator', playerId });
  }
</script>

<ul aria-label={t('ui.room.spectators')}>
  {#each session.room?.spectators ?? [] as { playerId, name, connected } (playerId)}
    <li class={['well row', { removable: session.isHost }]}>
      <Icon name={connected ? 'watch' : 'offline'} /><bdi class="player-name one-line">{name}</bdi>
      {#if playerId === session.playerId}<small>{t('ui.common.you')}</small>{/if}
      {#if session.isHost}
        <CloseButton label={t('ui.room.remove', { name })} onclick={() => remove(playerId, name)} />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1 1 0;
    gap: 0.4rem;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  li {
    position: relative;
    min-width: min(7rem, 100%);
    max-width: max-content;
    flex: 1 0 0;
    min-height: max(var(--touch), 2.4rem);
    padding: 0 0.8rem;
  }
  li.removable {
    min-width: calc(5rem + max(var(--touch), 2.4rem));
    padding-right: max(var(--touch), 2.4rem);
  }
  li > :global(.icon) {
    color: var(--lamp);
  }
  @media (--below-xs) {
    ul {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
