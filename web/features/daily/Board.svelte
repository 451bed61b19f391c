<script lang="ts">
  import type { RoomMode } from '#protocol/constants.ts';
  import type { BoardEntry, DailyBoard } from '#protocol/daily-board.ts';
  import { loadKeeper } from '#web/lib/state/keep-replays.svelte.ts';
  import { openPage } from '#web/lib/state/route.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { fetchOk, TooManyRequests } from './fetch-board.ts';
  import { formatNumber, t } from './wording.ts';

  const { day, mode, onwatch }: { day: DailyBoard; mode: RoomMode; onwatch: () => void } = $props();
  const entries = $derived(day.board.filter((entry) => entry.mode === mode));
  let isFetching = $state(false);
  let failedId = $state<string | null>(null);
  let isLimited = $state(false);

  /** The viewer plays from the library, so the replay is saved there first. */
  async function watch({ id }: BoardEntry, path: string): Promise<void> {
    isFetching = true;
    failedId = null;
    try {
      const [response, { keepReplay }] = await Promise.all([fetchOk(path), loadKeeper()]);
      const replayId = await keepReplay(new Uint8Array(await response.arrayBuffer()));
      if (!replayId) return;
      onwatch();
      openPage('replays', replayId);
    } catch (error) {
      isLimited = error instanceof TooManyRequests;
      failedId = id;
    } finally {
      isFetching = false;
    }
  }
</script>

{#if entries.length === 0}
  <p class="soft">{t('daily.empty')}</p>
{:else}
  <ol class="stack tight" aria-label={t(`daily.board.${mode}`)}>
    {#each entries as entry (entry.id)}
      {const { rank, names, bots, score, replay } = $derived(entry)}
      <li class="well row loose">
        <b class="rank lamplit">{rank}</b>
        <span class="names">
          {#each names as name, index (index)}<bdi>{name}</bdi>{:else}<i>{t('daily.nameless')}</i>{/each}
          {#if bots > 0}<span class="small-print">{t('daily.bots', { bots })}</span>{/if}
          {#if failedId === entry.id}<span class="problem" role="alert">
              {t(isLimited ? 'daily.tooMany' : 'daily.watchFailed')}
            </span>{/if}
        </span>
        <b>{formatNumber(score)}</b>
        {#if replay}
          <Button
            aria-label={t('daily.watchOf', { rank, names })}
            disabled={isFetching}
            onclick={() => watch(entry, replay)}
          >
            <Icon name="play" />{t('daily.watch')}
          </Button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if day.totals[mode] > entries.length}
    <p class="small-print">{t('daily.bestOf', { listed: entries.length, total: day.totals[mode] })}</p>
  {/if}
  {#if day.serverNow < day.endsAt}<p class="small-print">{t('daily.replaysLater')}</p>{/if}
{/if}

<style>
  li {
    min-height: 2.4rem;
    padding: 0.3rem 0.7rem;
  }
  .rank {
    min-width: 1.6em;
    text-align: end;
  }
  .names {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
