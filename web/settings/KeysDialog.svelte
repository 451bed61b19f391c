<script lang="ts">
  import { text, type Text } from '#sim/text.ts';
  import { HOTKEYS } from '#web/input/hotkeys.ts';
  import FileButtons from '#web/storage/FileButtons.svelte';
  import { t, word } from '#web/text/translator.ts';
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';
  import {
    activeProfile,
    KEYS_FILE,
    PROFILE_LIMITS,
    withImported,
    withKeys,
    withNewProfile,
    withoutActive,
    type KeyProfiles,
    type ProfileProblem,
  } from './key-profiles.ts';
  import KeyBindings from './KeyBindings.svelte';
  import { savedProfiles, saveProfiles } from './saved-keys.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const all = $derived(savedProfiles());
  const active = $derived(activeProfile(all));
  let newName = $state('');
  let news = $state.raw<Text | null>(null);

  function apply(outcome: KeyProfiles | ProfileProblem, done: Text | null = null): void {
    news = typeof outcome === 'string' ? text(`ui.keys.problem.${outcome}`, PROFILE_LIMITS) : done;
    if (typeof outcome !== 'string') saveProfiles(outcome);
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    apply(withNewProfile(all, newName));
    if (!news) newName = '';
  }
</script>

<Dialog title={t('ui.keys.title')} {onclose}>
  <div>
    <select
      class="well"
      aria-label={t('ui.keys.profile')}
      value={active.name}
      onchange={({ currentTarget }) => apply({ ...all, active: currentTarget.value })}
    >
      {#each all.profiles as { name } (name)}
        <option value={name} dir="auto">{name || t('ui.keys.standard')}</option>
      {/each}
    </select>
    <Button onclick={() => apply(withKeys(all, HOTKEYS))}>{t('ui.keys.reset')}</Button>
    <Button disabled={!active.name} onclick={() => apply(withoutActive(all))}>{t('ui.keys.delete')}</Button>
  </div>
  <KeyBindings onnews={(latest) => (news = latest)} />
  <form onsubmit={add}>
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
    <div>
      <p class={{ news }} role="status">{word(news ?? text('ui.keys.others'))}</p>
      <FileButtons
        kind={KEYS_FILE}
        exported={savedProfiles}
        onimport={(file) =>
          apply(withImported(all, file), text('ui.keys.imported', { count: file.profiles.length }))}
        onproblem={(problem) => (news = problem)}
      />
    </div>
  {/snippet}
</Dialog>

<style>
  div,
  form {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  select,
  input {
    flex: 1;
    width: 0;
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.6rem;
    border: 0;
    color: var(--text);
    font: inherit;
  }
  input::placeholder {
    color: var(--text-soft);
  }
  p {
    flex: 1;
    align-content: center;
    min-height: 3.9em;
    color: var(--text-soft);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .news {
    color: var(--lamp);
  }
</style>
