<!-- Today's challenge, the way into it, and the boards of the days that are kept. -->
<script lang="ts">
  import { ROOM_MODES, type RoomMode } from '#protocol/constants.ts';
  import type { DailyBoard } from '#protocol/daily-board.ts';
  import { createKey } from '#web/lib/state/create-key.ts';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import Board from './Board.svelte';
  import DaySetup from './DaySetup.svelte';
  import { fetchBoard, TooManyRequests } from './fetch-board.ts';
  import ScoreRules from './ScoreRules.svelte';
  import TimeLeft from './TimeLeft.svelte';
  import { t } from './wording.ts';

  const { onenter, onclose }: { onenter: (entry: Entry) => void; onclose: () => void } = $props();
  let query = $state.raw<{ date?: string; rules?: string }>({});
  let mode = $state<RoomMode>('solo');
  /** The last to arrive, which stays while another is on its way. */
  let day = $state.raw<DailyBoard | null>(null);
  let hasFailed = $state(false);
  let isLimited = $state(false);
  let clockOffset = 0;

  $effect(() => {
    let isWanted = true;
    fetchBoard(query).then(
      (board) => {
        if (!isWanted) return;
        clockOffset = board.serverNow - Date.now();
        day = board;
        hasFailed = false;
      },
      (error: unknown) => {
        if (!isWanted) return;
        hasFailed = true;
        isLimited = error instanceof TooManyRequests;
      },
    );
    return () => void (isWanted = false);
  });

  function play(chosen: RoomMode): void {
    const key = createKey.read() ?? undefined;
    onenter({ way: 'create', name: settings.nickname, mode: chosen, daily: true, key });
  }
</script>

<Dialog
  title={t('ui.lobby.daily')}
  page={{ width: 'max(58rem, 760px)', height: 'max(38rem, 75dvh)' }}
  {onclose}
>
  <div class="layout stack loose">
    <header class="page-head">
      <h1>{t('ui.lobby.daily')}</h1>
      {#if day && day.earlier.length > 0}
        <select
          class="well"
          aria-label={t('daily.day')}
          value={query.date ?? ''}
          onchange={({ currentTarget: { value } }) => (query = value ? { date: value } : {})}
        >
          <option value="">{t('daily.today')}</option>
          {#each day.earlier as date (date)}<option>{date}</option>{/each}
        </select>
      {/if}
    </header>
    {#if hasFailed}
      <div class="middle loose">
        <p class="problem" role="alert">{t(isLimited ? 'daily.tooMany' : 'daily.failed')}</p>
        <Button onclick={() => (query = { ...query })}>{t('daily.retry')}</Button>
      </div>
    {:else if !day}
      <div class="middle"><Waiting /></div>
    {:else}
      {const { date, rules, otherRules } = $derived(day)}
      <div class="columns scroller">
        <section class="stack loose" aria-label={t('daily.setup')}>
          <DaySetup difficulty={day.difficulty} house={day.house} twist={day.twist} />
          <TimeLeft endsAt={day.endsAt} now={() => Date.now() + clockOffset} />
          {#if day.serverNow < day.endsAt}
            <div class="play">
              <Button look="primary" onclick={() => play('solo')}>
                <Icon name="lp" />{t('daily.play.solo')}
              </Button>
              <Button look="frost" onclick={() => play('coop')}>
                <Icon name="team" />{t('daily.play.coop')}
              </Button>
            </div>
          {/if}
          <ScoreRules />
        </section>
        <section class="stack loose" aria-label={t('daily.boards')}>
          <div class="row picks">
            <Tabs
              label={t('daily.boards')}
              tabs={ROOM_MODES}
              nameOf={(each) => t(`daily.board.${each}`)}
              bind:tab={mode}
            />
            {#if otherRules.length > 0}
              <select
                class="well"
                aria-label={t('daily.rules')}
                value={rules}
                onchange={({ currentTarget: { value } }) => (query = { ...query, rules: value })}
              >
                {#each [rules, ...otherRules].sort() as each (each)}
                  <option value={each}>{t('daily.rulesOf', { rules: each.slice(0, 6) })}</option>
                {/each}
              </select>
            {/if}
          </div>
          {#if otherRules.length > 0}<p class="small-print">{t('daily.otherRules')}</p>{/if}
          {#key date}<Board {day} {mode} onwatch={onclose} />{/key}
        </section>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .layout {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .page-head {
    min-height: var(--touch);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    align-content: start;
    align-items: start;
    gap: 1rem 1.6rem;
  }
  .play {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .picks {
    flex-wrap: wrap;
  }
  select {
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.6rem;
    border: 1px solid var(--night-400);
    color: inherit;
    font: inherit;
    font-size: max(16px, var(--text-m));
  }
  option {
    background: var(--night-600);
  }
</style>
