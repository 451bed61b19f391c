<script lang="ts">
  import { text, type Text } from '#sim/text.ts';
  import { HOTKEYS } from '#web/lib/input/hotkeys.ts';
  import { ask, type QuestionKey } from '#web/lib/state/question.ts';
  import FileButtons from '#web/lib/storage/FileButtons.svelte';
  import { t, word } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import {
    activeProfile,
    KEYS_FILE,
    PROFILE_LIMITS,
    profileName,
    replacedBy,
    sameKeys,
    withImported,
    withKeys,
    withNewProfile,
    withoutActive,
    type KeyProfiles,
    type ProfileProblem,
  } from './key-profiles.ts';
  import KeyBindings from './KeyBindings.svelte';
  import { changeProfiles, keysRecord, savedProfiles } from './saved-keys.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const all = $derived(savedProfiles());
  const active = $derived(activeProfile(all));
  let newName = $state('');
  let news = $state.raw<Text | null>(null);

  function apply(change: (all: KeyProfiles) => KeyProfiles | ProfileProblem, done: Text | null = null): void {
    const outcome = change(keysRecord.refresh());
    news =
      typeof outcome === 'string'
        ? text(`ui.keys.problem.${outcome}`, PROFILE_LIMITS)
        : (changeProfiles(() => outcome) ?? done);
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    apply((saved) => withNewProfile(saved, newName));
    if (!news) newName = '';
  }

  /** It acts on the profile that the question named, though another tab may switch meanwhile. */
  async function askAndApply(key: QuestionKey, change: (all: KeyProfiles) => KeyProfiles): Promise<void> {
    const { name } = active;
    if (await ask(key, { name: profileName(active) }))
      apply((saved) =>
        saved.profiles.some((each) => each.name === name) ? change({ ...saved, active: name }) : saved,
      );
  }

  async function reset(): Promise<void> {
    if (!sameKeys(active.keys, HOTKEYS))
      await askAndApply('ui.keys.ask.reset', (saved) => withKeys(saved, HOTKEYS));
  }

  async function importFile(file: KeyProfiles): Promise<void> {
    const names = replacedBy(all, file).map(profileName);
    if (names.length > 0 && !(await ask('ui.keys.ask.replace', { names }))) return;
    apply((saved) => withImported(saved, file), text('ui.keys.imported', { count: file.profiles.length }));
  }
</script>

<Dialog title={t('ui.keys.title')} {onclose}>
  <div class="row">
    <select
      class="well"
      aria-label={t('ui.keys.profile')}
      value={active.name}
      onchange={({ currentTarget }) => apply((saved) => ({ ...saved, active: currentTarget.value }))}
    >
      {#each all.profiles as { name } (name)}
        <option value={name} dir="auto">{name || t('ui.keys.standard')}</option>
      {/each}
    </select>
    <Button onclick={reset}>{t('ui.keys.reset')}</Button>
    <Button disabled={!active.name} onclick={() => askAndApply('ui.keys.ask.delete', withoutActive)}>
      {t('ui.keys.delete')}
    </Button>
  </div>
  <KeyBindings onnews={(latest) => (news = latest)} />
  <form class="row" onsubmit={add}>
    <input
      class="well"
      aria-label={t('ui.keys.newName')}
      placeholder={t('ui.keys.newName')}
      dir="auto"
      autocomplete="off"
      bind:value={newName}
    />
    <Button type="submit">{t('ui.keys.add')}</Button>
  </form>
  {#snippet actions()}
    <div class="row">
      <p class={['small-print', { news }]} role="status">{word(news ?? text('ui.keys.others'))}</p>
      <FileButtons
        kind={KEYS_FILE}
        exported={savedProfiles}
        onimport={importFile}
        onproblem={(problem) => (news = problem)}
      />
    </div>
  {/snippet}
</Dialog>

<style>
  select,
  input {
    flex: 1;
    width: 0;
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.6rem;
    border: 0;
  }
  p {
    flex: 1;
    align-content: center;
    min-height: 3.9em;
    overflow-wrap: anywhere;
  }
  .news {
    color: var(--lamp);
  }
</style>
