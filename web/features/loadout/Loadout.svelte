<!-- Every change is saved as it is made. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { digestOf } from '#sim/digest.ts';
  import { defaultLoadouts, type Loadouts } from '#sim/match/index.ts';
  import { text, type Text } from '#sim/text.ts';
  import { withEdit, withSkillIds } from '#web/lib/state/loadout-format.ts';
  import { loadoutRecord, saveLoadouts } from '#web/lib/state/loadouts.svelte.ts';
  import { ask } from '#web/lib/state/question.ts';
  import FileButtons from '#web/lib/storage/FileButtons.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { uprightPhone } from '#web/lib/ui/media.ts';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import CustomSlots from './CustomSlots.svelte';
  import { fromFile, LOADOUT_FILE, toFile, type LoadoutFile } from './file.ts';
  import Operators from './Operators.svelte';
  import Report, { type Outcome } from './Report.svelte';
  import StandIns from './StandIns.svelte';

  const TABS = { operators: Operators, standIns: StandIns, slots: CustomSlots };
  const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

  const { inMatch, onclose }: { inMatch: boolean; onclose: () => void } = $props();
  let tab = $state<keyof typeof TABS>('operators');
  let outcome = $state.raw<Outcome | null>(null);
  /** Why the last change holds only in this tab. */
  let unsaved = $state.raw<Text | null>(null);
  const Tab = $derived(TABS[tab]);

  // Another version of the game may have saved ids that this one lacks. They stay until the player drops them.
  const { loadouts, skipped: unknown } = $derived(fromFile(content, toFile(content, loadoutRecord.value)));

  function edit(next: Loadouts): void {
    const shown = withSkillIds(loadouts);
    unsaved = loadoutRecord.apply((saved) => withEdit(saved, shown, withSkillIds(next)));
  }

  /** `question` is asked unless the player would lose nothing. */
  async function replace(
    next: Loadouts,
    question: 'import' | 'mend' | 'reset',
    report: Omit<Outcome, 'undo'>,
  ): Promise<void> {
    const harmless = [next, defaultLoadouts()].map((each) => digestOf(withSkillIds(each)));
    const loses = !harmless.includes(digestOf(loadoutRecord.refresh()));
    if (loses && !(await ask(`ui.loadout.ask.${question}`))) return;
    const before = loadoutRecord.refresh();
    const failure = saveLoadouts(next);
    const undo = (): void => void (unsaved = loadoutRecord.apply(() => before));
    outcome = failure ? { title: report.title, line: failure } : { ...report, undo };
  }

  function importFile(file: LoadoutFile): void {
    const { loadouts: next, skipped } = fromFile(content, file);
    const line = text(skipped.length > 0 ? 'ui.loadout.importedInPart' : 'ui.loadout.imported', {
      count: skipped.length,
    });
    void replace(next, 'import', { title: 'ui.file.import', line, skipped });
  }

  function dropUnknown(): void {
    const line = text('ui.loadout.outdated', { count: unknown.length });
    void replace(loadouts, 'mend', { title: 'ui.common.loadout', line, skipped: unknown });
  }
</script>

<Dialog
  title={t('ui.common.loadout')}
  page={{ width: '72rem', height: uprightPhone.current ? '100dvh' : '50rem' }}
  {onclose}
>
  <div class="layout">
    <header class="page-head">
      <h1>{t('ui.common.loadout')}</h1>
      <Tabs
        label={t('ui.loadout.tabs')}
        tabs={TAB_NAMES}
        nameOf={(name) => t(`ui.loadout.${name}.tab`)}
        bind:tab
      />
      <FileButtons
        kind={LOADOUT_FILE}
        exported={() => toFile(content, loadoutRecord.value)}
        onimport={importFile}
        onproblem={(problem) =>
          (outcome = { title: 'ui.file.import', line: text('ui.loadout.notImported', { problem }) })}
      />
      <Button
        onclick={() =>
          replace(defaultLoadouts(), 'reset', {
            title: 'ui.loadout.reset',
            line: text('ui.loadout.wasReset'),
          })}
      >
        {t('ui.loadout.reset')}
      </Button>
    </header>
    <p class="small-print">
      {#if unknown.length > 0}
        <button onclick={dropUnknown}>{t('ui.loadout.mend')}</button>
      {/if}
      {#if unsaved}<b role="alert">{word(unsaved)}</b>{/if}
      {#if inMatch && tab !== 'operators'}<b>{t('ui.loadout.nextMatch')}</b>{/if}
      {t(`ui.loadout.${tab}.hint`)}
    </p>
    <Tab {loadouts} onchange={edit} />
  </div>
</Dialog>
{#if outcome}<Report {outcome} onclose={() => (outcome = null)} />{/if}

<style>
  .layout {
    display: grid;
    grid-template:
      'header header' auto
      'hint card' auto
      'list card' minmax(0, 1fr) / minmax(0, 7fr) minmax(0, 4fr);
    gap: 0.6rem 0.9rem;
  }
  header {
    grid-area: header;
  }
  header > :global(.tabs) {
    --tab-padding: 1rem;
    margin: 0 auto 0 0.6rem;
  }
  p {
    grid-area: hint;
  }
  b,
  button {
    color: var(--warn);
  }
  button {
    text-decoration: underline;
  }
  @media (--phone) {
    .layout {
      gap: 5px 8px;
    }
  }
  @media (orientation: portrait) and (--below-s) {
    .layout {
      grid-template: 'header' auto 'hint' auto 'list' minmax(0, 1fr) 'card' minmax(0, 1fr) / minmax(0, 1fr);
    }
    h1 {
      width: 100%;
    }
    header > :global(.tabs) {
      margin-left: 0;
    }
  }
</style>
