<!-- The formations kept in this browser, and the way to add the board to them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { content } from '#data/index.ts';
  import { digestOf } from '#sim/digest.ts';
  import { text, type Text } from '#sim/text.ts';
  import { ask } from '#web/lib/state/question.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { postsOf } from './formation.ts';
  import FormationCard from './FormationCard.svelte';
  import NameForm from './NameForm.svelte';
  import { savedFormations } from './saved.ts';

  const { onclose }: { onclose: () => void } = $props();
  const play = getPlay();
  const board = $derived(postsOf(content, play.view));
  const freeName = (): string =>
    savedFormations.freeName((number) => t('ui.formations.numbered', { number }));
  let typed = $state('');
  let renaming = $state<{ from: string; typed: string } | null>(null);
  let news = $state.raw<{ text: Text; failed: boolean } | null>(null);
  let status: HTMLElement | undefined = $state();

  const hint = $derived.by(() => {
    if (!play.canAct) return 'ui.formations.whileReady';
    if (board.length === 0) return 'ui.formations.emptyBoard';
    return savedFormations.value.length === 0 ? 'ui.formations.about' : null;
  });

  function report(failure: Text | null, success: Text): void {
    news = { text: failure ?? success, failed: failure !== null };
  }

  async function save(wanted: string): Promise<void> {
    savedFormations.refresh();
    const [name, posts] = [wanted || freeName(), board];
    const namesake = savedFormations.named(name);
    const replaces = namesake && digestOf(namesake.posts) !== digestOf(posts);
    if (replaces && !(await ask('ui.formations.replace', { name }))) return;
    const failure = savedFormations.put({ name, posts });
    report(failure, text('ui.formations.saved', { name }));
    if (!failure && typed.trim() === wanted) typed = '';
  }

  async function rename(from: string, name: string): Promise<void> {
    savedFormations.refresh();
    const isNew = name !== '' && name !== from;
    if (isNew && savedFormations.named(name) && !(await ask('ui.formations.taken', { name }))) return;
    renaming = null;
    if (!isNew) return;
    if (savedFormations.named(from))
      report(savedFormations.rename(from, name), text('ui.formations.renamed', { name }));
    else news = { text: text('ui.formations.gone', { name: from }), failed: true };
    await keepFocus();
  }

  async function remove(name: string): Promise<void> {
    if (!(await ask('ui.formations.delete', { name }))) return;
    report(savedFormations.remove(name), text('ui.formations.deleted', { name }));
    await keepFocus();
  }

  /** The button that had it is gone. */
  async function keepFocus(): Promise<void> {
    await tick();
    status?.focus();
  }
</script>

<Dialog title={t('ui.formations.title')} page={{ width: 'max(46rem, 620px)', height: '40rem' }} {onclose}>
  <div class="sheet">
    <header class="page-head">
      <h1>{t('ui.formations.title')}</h1>
      <NameForm
        aria-label={t('ui.formations.name')}
        placeholder={freeName()}
        disabled={board.length === 0}
        action={t('ui.formations.save')}
        onname={save}
        bind:value={typed}
      />
    </header>
    <p class={news?.failed ? 'problem' : 'soft'} role="status" tabindex="-1" bind:this={status}>
      {news ? word(news.text) : hint && t(hint)}
    </p>
    <ul class="stack scroller">
      {#each savedFormations.value as formation (formation.name)}
        {const { name } = $derived(formation)}
        <FormationCard
          {formation}
          own={play.view}
          onapplied={onclose}
          onrename={() => (renaming = { from: name, typed: name })}
          onoverwrite={board.length > 0 ? () => save(name) : undefined}
          ondelete={() => remove(name)}
        />
      {/each}
    </ul>
  </div>
</Dialog>
{#if renaming}
  {const { from } = $derived(renaming)}
  <Dialog title={t('ui.formations.rename')} onclose={() => (renaming = null)}>
    <NameForm
      aria-label={t('ui.formations.newName')}
      action={t('ui.formations.rename')}
      onname={(name) => rename(from, name)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={renaming.typed}
    />
  </Dialog>
{/if}

<style>
  .sheet {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }
  header > :global(form) {
    flex: 1;
    margin-left: 0.6rem;
  }
  p {
    outline: none;
    overflow-wrap: anywhere;
  }
  ul {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
</style>
