<script lang="ts">
  import type { RoomList } from '#protocol/http.ts';
  import { changedHouseKeys } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';

  interface Props {
    room: RoomList['rooms'][number];
    onenter: (way: 'join' | 'ask' | 'spectate') => void;
  }

  const { room, onenter }: Props = $props();
  const { code, difficulty, house, seatsFree, aiSeats, inMatch, players, canWatch } = $derived(room);
  const kind = $derived([
    t(`ui.difficulty.${difficulty}`),
    t(`ui.room.format.${house.format}`),
    ...(house.depth > 0 ? [t('ui.room.depth', { depth: house.depth })] : []),
    ...(changedHouseKeys(house).some((key) => key !== 'format' && key !== 'depth')
      ? [t('ui.room.house')]
      : []),
  ]);
  const standing = $derived([
    t(inMatch ? 'ui.public.row.inMatch' : 'ui.public.row.inLobby', { count: players }),
    seatsFree > 0
      ? t('ui.public.row.free', { count: seatsFree })
      : aiSeats > 0
        ? t('ui.public.row.ai', { count: aiSeats })
        : t('ui.public.row.full'),
  ]);
</script>

<li class="row" aria-label={t('ui.room.title.coop', { code })}>
  <div>
    <b>{kind.join(' · ')}</b>
    <p class="small-print">{standing.join(' · ')}</p>
  </div>
  {#if seatsFree > 0}
    <Button look="frost" onclick={() => onenter('join')}>{t('ui.lobby.join')}</Button>
  {:else if aiSeats > 0}
    <Button look="frost" onclick={() => onenter('ask')}>{t('ui.refused.ask')}</Button>
  {/if}
  {#if canWatch}<IconButton
      icon="watch"
      label={t('ui.lobby.watch')}
      onclick={() => onenter('spectate')}
    />{/if}
</li>

<style>
  li {
    padding: 0.3rem 0.3rem 0.4rem 0.7rem;
    border-radius: var(--radius-m);
    background: var(--night-800);
  }
  div {
    flex: 1;
    min-width: 0;
  }
</style>
