<script lang="ts">
  import { ADMIN_LIMITS, type Overview } from '#protocol/admin.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';
  import PlayerRow from './PlayerRow.svelte';

  const { desk, rooms }: { desk: Desk; rooms: Overview['rooms'] } = $props();
  const { shown, found, total, players } = $derived(rooms);
  let find = $state('');

  function search(event: SubmitEvent): void {
    event.preventDefault();
    void desk.show({ room: find.trim() });
  }
</script>

<section>
  <h2>{t('admin.rooms.total', { rooms: total, players })}</h2>
  <form class="row" role="search" aria-label={t('admin.rooms.tab')} onsubmit={search}>
    <input
      class="well text-field"
      bind:value={find}
      maxlength={ADMIN_LIMITS.findLength}
      aria-label={t('admin.rooms.find')}
      placeholder={t('admin.rooms.find')}
      enterkeyhint="search"
      dir="auto"
    />
    <Button type="submit">{t('admin.search')}</Button>
  </form>
  {#if found === 0}
    <p class="soft">{t('admin.rooms.none')}</p>
  {:else if shown.length < found}
    <p class="soft">{t('admin.some', { shown: shown.length, found })}</p>
  {/if}
  <ul class="rooms">
    {#each shown as room (room.code)}
      <li class="well stack" data-room={room.code}>
        <div class="row">
          <div class="about">
            <h3 class="lamplit">{room.code}</h3>
            <p class="small-print">
              {t(`admin.rooms.${room.kind}`)} · {t(`ui.mode.${room.mode}`)} ·
              {t(`ui.difficulty.${room.difficulty}`)} ·
              {t(room.inMatch ? 'admin.rooms.inMatch' : 'admin.rooms.inLobby')}
              {#if !room.isAttended}· {t('admin.rooms.away')}{/if}
            </p>
          </div>
          <Button
            look="danger"
            aria-label={t('admin.rooms.closeCode', { code: room.code })}
            onclick={() => desk.closeRoom(room.code)}
          >
            {t('admin.rooms.close')}
          </Button>
        </div>
        <ul class="stack">
          {#each room.players as player (player)}<PlayerRow {desk} {...player} />{/each}
        </ul>
      </li>
    {/each}
  </ul>
</section>

<style>
  input,
  .about {
    flex: auto;
  }
  .rooms {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(20rem, 280px)), 1fr));
    gap: 0.6rem;
  }
  .rooms > li {
    align-content: start;
  }
  h3 {
    font: 800 var(--text-l) / 1.2 var(--font-ui);
    letter-spacing: var(--tracking-label);
  }
</style>
