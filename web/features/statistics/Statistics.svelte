<script lang="ts">
  import { text, type Text } from '#sim/text.ts';
  import Honours from '#web/features/profile/Honours.svelte';
  import TabbedDialog from '#web/lib/ui/TabbedDialog.svelte';
  import FileButtons from '#web/lib/storage/FileButtons.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Choice from '#web/lib/ui/Choice.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import Combat from './Combat.svelte';
  import { kindOf, MATCH_KINDS, type MatchKind } from './depths.ts';
  import { withImported } from './history.ts';
  import Matches from './Matches.svelte';
  import Overview from './Overview.svelte';
  import { STATISTICS_FILE, type MatchRecord } from './record.ts';
  import { withHistory, type Outcome } from './store.ts';
  import Strategies from './Strategies.svelte';

  const PAGES = { overview: Overview, strategies: Strategies, combat: Combat, history: Matches };
  const TABS = ['honours', 'overview', 'strategies', 'combat', 'history'] as const;

  const { onclose }: { onclose: () => void } = $props();
  let matches = $state.raw<readonly MatchRecord[] | null>(null);
  let message = $state.raw<Text | null>(null);
  let confirmingClear = $state(false);
  let chosenRules = $state<MatchKind>();
  // House rules make a match easier or harder, and a format longer or shorter, so the kinds never share a figure.
  const matchesOf = (kind: MatchKind): MatchRecord[] =>
    matches?.filter((record) => kindOf(record) === kind) ?? [];
  const kinds = $derived(MATCH_KINDS.filter((kind) => kind === 'standard' || matchesOf(kind).length > 0));
  const rules = $derived(
    kinds.find((kind) => kind === chosenRules) ??
      kinds.find((kind) => matchesOf(kind).length > 0) ??
      'standard',
  );

  function adopt(outcome: Outcome): void {
    matches = outcome.matches ?? matches ?? [];
    message = outcome.problem;
  }

  async function importMatches({ matches: incoming }: { matches: MatchRecord[] }): Promise<void> {
    let known = new Set<string>();
    const outcome = await withHistory((saved) => {
      known = new Set(saved.map(({ id }) => id));
      return withImported(saved, incoming);
    });
    adopt(outcome);
    const count = outcome.matches?.filter(({ id }) => !known.has(id)).length ?? 0;
    message ??= text('ui.statistics.imported', { count, listed: incoming.length });
  }

  async function clear(): Promise<void> {
    confirmingClear = false;
    // Only those that the question counted: another tab may have added one since.
    const counted = new Set(matches?.map(({ id }) => id));
    adopt(await withHistory((saved) => saved.filter(({ id }) => !counted.has(id))));
  }

  /** Another tab may have finished a match. */
  async function refresh(): Promise<void> {
    if (!confirmingClear) matches = (await withHistory()).matches ?? matches;
  }

  void withHistory().then(adopt);
</script>

<svelte:window onfocus={refresh} />

<TabbedDialog
  title={t('ui.common.profile')}
  tabs={TABS}
  height="max(42rem, 85dvh)"
  nameOf={(tab) => t(`ui.statistics.tab.${tab}`)}
  {onclose}
>
  {#snippet tools()}
    {#if matches}
      <FileButtons
        kind={STATISTICS_FILE}
        exported={() => ({ matches })}
        onimport={importMatches}
        onproblem={(problem) => (message = text('ui.statistics.notImported', { problem }))}
      />
      <Button disabled={matches.length === 0} onclick={() => (confirmingClear = true)}>
        {t('ui.statistics.clear')}
      </Button>
    {/if}
  {/snippet}
  {#snippet page(tab)}
    {#if !matches}
      <Waiting />
    {:else if tab === 'honours'}
      <Honours {matches} />
    {:else if matches.length === 0}
      <p class="empty">{t('ui.statistics.empty')}</p>
    {:else}
      {const Page = $derived(PAGES[tab])}
      {#if tab !== 'history' && kinds.length > 1}
        <Choice
          label={t('ui.statistics.counted')}
          options={kinds}
          nameOf={(each) => t(`ui.statistics.rules.${each}`)}
          value={rules}
          onchange={(each) => (chosenRules = each)}
        />
      {/if}
      <Page matches={tab === 'history' ? matches : matchesOf(rules)} />
    {/if}
  {/snippet}
</TabbedDialog>
{#if message}
  <Dialog title={t('ui.common.profile')} onclose={() => (message = null)}><p>{word(message)}</p></Dialog>
{/if}
{#if confirmingClear}
  <Dialog title={t('ui.statistics.clearTitle')} onclose={() => (confirmingClear = false)}>
    <p>{t('ui.statistics.clearWarning', { count: matches?.length ?? 0 })}</p>
    {#snippet actions()}
      <Button onclick={() => (confirmingClear = false)}>{t('ui.common.cancel')}</Button>
      <Button look="danger" onclick={clear}>{t('ui.statistics.clearForGood')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .empty {
    max-width: 28rem;
    margin: 18vh auto 0;
    color: var(--text-soft);
    font-size: var(--text-l);
    text-align: center;
  }
</style>
