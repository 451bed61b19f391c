<!-- The host's page, at /admin. It takes the place of the game. -->
<script lang="ts">
  import Question from '#web/app/dialogs/Question.svelte';
  import { t, word } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import LanguageChoice from '#web/lib/ui/page/LanguageChoice.svelte';
  import Toasts from '#web/lib/ui/page/Toasts.svelte';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import Blocks from './Blocks.svelte';
  import Boards from './Boards.svelte';
  import Budget from './Budget.svelte';
  import { Desk } from './desk.svelte.ts';
  import KeyForm from './KeyForm.svelte';
  import NoticeForm from './NoticeForm.svelte';
  import Rooms from './Rooms.svelte';
  import WinRates from './WinRates.svelte';

  const TABS = ['rooms', 'figures', 'boards', 'blocks', 'notice'] as const;

  const desk = new Desk();
  const { overview, report } = $derived(desk);
  let tab = $state<(typeof TABS)[number]>('rooms');
</script>

<main data-screen="admin" aria-busy={desk.isBusy}>
  <div class="panel sheet">
    <header class="row">
      <h1 class="lamplit">{t('admin.title')}</h1>
      <LanguageChoice compact />
    </header>
    {#if overview}
      <div class="bar row">
        <Tabs label={t('admin.title')} tabs={TABS} nameOf={(each) => t(`admin.${each}.tab`)} bind:tab />
        <Button onclick={() => desk.show({})}>{t('admin.refresh')}</Button>
      </div>
    {/if}
    <div role="status">
      {#if report}<p class={['well report', { problem: report.isProblem }]}>{word(report.text)}</p>{/if}
    </div>
    {#if !overview}
      <KeyForm {desk} />
    {:else}
      <!-- Hidden and not removed, so that what was typed outlasts a look at another tab. -->
      <div hidden={tab !== 'rooms'}><Rooms {desk} rooms={overview.rooms} /></div>
      <div hidden={tab !== 'figures'}>
        <Budget budget={overview.budget} />
        <WinRates winRates={overview.winRates} />
      </div>
      <div hidden={tab !== 'boards'}><Boards {desk} board={overview.board} /></div>
      <div hidden={tab !== 'blocks'}><Blocks {desk} blocks={overview.blocks} /></div>
      <div hidden={tab !== 'notice'}><NoticeForm {desk} notice={overview.notice} /></div>
    {/if}
  </div>
</main>
<Question />
<Toasts />

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    padding: min(2vw, 1.5rem);
    overflow-y: auto;
  }
  .sheet {
    max-width: max(56rem, 760px);
    margin: auto;
    padding: min(3vw, 1.4rem);
    overflow-wrap: anywhere;
  }
  header,
  .bar {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  h1 {
    font-size: var(--text-banner);
  }
  .bar,
  .report,
  .sheet :global(section) {
    margin-top: 1rem;
  }
  /* The list that was acted on may be scrolled far down. */
  [role='status'] {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  .report {
    padding: 0.6rem 0.8rem;
    border: 1px solid currentColor;
  }
  .sheet :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  .sheet :global(input) {
    min-width: 0;
    min-height: max(var(--touch), 2.5rem);
  }
  .sheet :global(li.well) {
    padding: 0.6rem 0.8rem;
  }
  .sheet :global(.row > :is(button, input[type='date'])) {
    flex: none;
  }
</style>
