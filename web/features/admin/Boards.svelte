<script lang="ts">
  import { ADMIN_LIMITS, type Overview } from '#protocol/admin.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';
  import PlayerRow from './PlayerRow.svelte';

  const { desk, board }: { desk: Desk; board: Overview['board'] } = $props();
  const { shown, found, dates } = $derived(board);
  let date = $derived(board.date);
  let name = $state('');

  function search(event: SubmitEvent): void {
    event.preventDefault();
    void desk.show({ date, name: name.trim() });
  }
</script>

<section>
  <h2>{t('admin.boards.title', { date: board.date })}</h2>
  <form class="row" role="search" aria-label={t('admin.boards.tab')} onsubmit={search}>
    <input
      class="well text-field"
      type="date"
      bind:value={date}
      min={dates.first}
      max={dates.last}
      aria-label={t('admin.boards.date')}
    />
    <input
      class="well text-field name"
      bind:value={name}
      maxlength={ADMIN_LIMITS.findLength}
      aria-label={t('admin.boards.name')}
      placeholder={t('admin.boards.name')}
      enterkeyhint="search"
      dir="auto"
    />
    <Button type="submit">{t('admin.search')}</Button>
  </form>
  {#if found === 0}
    <p class="soft">{t('admin.boards.none')}</p>
  {:else if shown.length < found}
    <p class="soft">{t('admin.some', { shown: shown.length, found })}</p>
  {/if}
  <ul class="stack">
    {#each shown as { id, mode, score, players } (id)}
      <li class="well stack">
        <p class="small-print">{t(`ui.mode.${mode}`)} · {t('admin.boards.score', { score })}</p>
        <ul class="stack">
          {#each players as player (player)}
            <PlayerRow {desk} {...player}>
              <Button
                look="danger"
                aria-label={t('admin.boards.removeName', { name: player.name })}
                onclick={() => desk.removeName(player)}
              >
                {t('admin.boards.remove')}
              </Button>
            </PlayerRow>
          {/each}
        </ul>
      </li>
    {/each}
  </ul>
</section>

<style>
  .name {
    flex: auto;
  }
</style>
