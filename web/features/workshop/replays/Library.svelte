<script lang="ts">
  import { REPLAY_FILE } from '#protocol/replay.ts';
  import { text, type Text } from '#sim/text.ts';
  import { ask } from '#web/lib/state/question.ts';
  import { linkTo } from '#web/lib/state/route.svelte.ts';
  import { download } from '#web/lib/storage/download.ts';
  import { quoted, readFile } from '#protocol/files.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import PageBar from '../PageBar.svelte';
  import { t, word } from '../wording.ts';
  import Entry from './Entry.svelte';
  import {
    addReplays,
    askForRoom,
    deleteReplay,
    exportedFile,
    LIBRARY_MEGABYTES,
    libraryFailure,
    listReplays,
    megabytesOf,
    packReplay,
    type Library,
    type PackedReplay,
  } from './store.ts';

  const PAGE = 60;
  const EXPORT_GLYPH = 'M216 48h80v176h96L256 368 120 224h96zM64 336h64v64h256v-64h64v128H64z';

  /** Why the replay that the address names did not open. */
  const { problem }: { problem?: Text } = $props();
  let library = $state.raw<Library | null>(null);
  let problems: Text[] = $derived(problem ? [problem] : []);
  let importedIds = $state.raw<string[]>([]);
  let listed = $state(PAGE);
  let picker: HTMLInputElement;
  let list = $state<HTMLElement>();

  async function refresh(): Promise<void> {
    try {
      library = await listReplays();
    } catch (error) {
      problems = [libraryFailure(error)];
      library ??= { replays: [], unreadable: [] };
    }
  }

  async function change(work: () => Promise<void>): Promise<void> {
    problems = [];
    importedIds = [];
    await work().catch((error: unknown) => (problems = [libraryFailure(error)]));
    await refresh();
  }

  function importFiles(files: readonly File[]): Promise<void> {
    // Or the same file, once mended, could not be picked again.
    picker.value = '';
    return change(async () => {
      const packed: PackedReplay[] = [];
      for (const file of files) {
        const read = await readFile(REPLAY_FILE, file);
        if ('value' in read) packed.push(await packReplay(read.value, file.lastModified, file));
        else
          problems = [
            ...problems,
            text('ui.replays.refused', { file: quoted(file.name), cause: read.problem }),
          ];
      }
      list?.scrollTo(0, 0);
      if (packed.length === 0) return;
      const room = await askForRoom(packed);
      if ('problem' in room) problems = [...problems, room.problem];
      else importedIds = [...new Set(await addReplays(packed, room.value))];
    });
  }

  const exportFile = (id: string): Promise<void> =>
    change(async () => {
      const file = await exportedFile(id);
      if (file) download(file);
      else problems = [text('ui.replays.missing')];
    });

  async function remove(id: string): Promise<void> {
    if (!(await ask('ui.replays.confirm'))) return;
    await change(() => deleteReplay(id));
    list?.focus();
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])]);
  }

  void refresh();
</script>

<!-- Another tab may have finished a match meanwhile. -->
<svelte:window onfocus={refresh} ondragover={(event) => event.preventDefault()} {ondrop} />

{#snippet actions(id: string)}
  <IconButton path={EXPORT_GLYPH} label={t('ui.file.export')} onclick={() => exportFile(id)} />
  <IconButton icon="destroy" label={t('ui.replays.delete')} onclick={() => remove(id)} />
{/snippet}

<Screen name="replays" dim>
  <div class="page">
    <PageBar page="replays">
      <input
        type="file"
        accept=".json,.gz,application/json,application/gzip"
        multiple
        hidden
        bind:this={picker}
        onchange={() => importFiles([...(picker.files ?? [])])}
      />
      <Button look="primary" onclick={() => picker.click()}>{t('ui.file.import')}</Button>
    </PageBar>
    {#if library}
      {const isEmpty = $derived(library.replays.length + library.unreadable.length === 0)}
      <section
        class={['panel stack loose', { isEmpty }]}
        tabindex="-1"
        aria-label={t('ui.pages.replays')}
        bind:this={list}
      >
        {#each problems as each, index (index)}<p class="alert" role="alert">{word(each)}</p>{/each}
        <p class={importedIds.length > 0 ? 'limit' : 'unseen'} role="status">
          {importedIds.length > 0 ? t('ui.replays.imported', { count: importedIds.length }) : ''}
        </p>
        {#if !isEmpty}
          <ol>
            {#each library.replays.slice(0, listed) as summary (summary.id)}
              <li
                class={['well row', 'entry', { fresh: importedIds.includes(summary.id) }]}
                data-replay={summary.id}
              >
                <Entry {summary} />{@render actions(summary.id)}
              </li>
            {/each}
            {#each library.unreadable as { id, cause } (id)}
              <li class="well row">
                <p>{t(`ui.replays.unreadable.${cause}`)}</p>
                {@render actions(id)}
              </li>
            {/each}
          </ol>
          {#if listed < library.replays.length}
            <Button onclick={() => (listed += PAGE)}>{t('ui.statistics.more')}</Button>
          {/if}
          <p class="limit">
            {t('ui.replays.kept', {
              used: Math.ceil(megabytesOf(library.replays) * 10) / 10,
              megabytes: LIBRARY_MEGABYTES,
            })}
          </p>
        {:else}
          <div class="empty">
            <Icon name="watch" />
            <h2>{t('ui.replays.empty.title')}</h2>
            <p class="soft">{t('ui.replays.empty.play')}</p>
            <p class="soft">{t('ui.replays.empty.import')}</p>
            <a href={linkTo('lab')}>{t('ui.replays.empty.lab')}</a>
          </div>
        {/if}
      </section>
    {/if}
  </div>
</Screen>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--edge);
    width: 100%;
    height: 100%;
    padding: var(--edge) var(--edge) calc(2 * var(--edge) + max(var(--touch), 2.7rem));
  }
  section {
    position: relative;
    place-self: start center;
    width: min(62rem, 100%);
    max-height: 100%;
    padding: 0.8rem;
    overflow-y: auto;
    outline: 0;
  }
  section.isEmpty {
    align-self: center;
    width: min(max(36rem, 480px), 100%);
  }
  ol {
    display: grid;
    gap: 0.5rem;
  }
  li {
    min-width: 0;
    padding-right: 0.6rem;
  }
  .entry:hover {
    background: var(--night-700);
  }
  .fresh {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  li p {
    flex: 1;
    padding: 1.2rem 0.8rem;
    color: var(--text-soft);
  }
  .alert {
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius-m);
    background: #a52a48;
    overflow-wrap: anywhere;
  }
  .limit {
    color: var(--text-soft);
    font-size: var(--text-s);
    text-align: center;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: 1.2rem 1.4rem 0.4rem;
    text-align: center;
  }
  .empty > :global(.icon) {
    color: var(--lamp);
    font-size: 4rem;
  }
  .empty a {
    align-content: center;
    min-height: max(var(--touch), 2.4rem);
  }
  @media (--phone) {
    .page {
      padding-bottom: var(--edge);
    }
    section {
      width: calc(100% - 96px);
      margin-left: 96px;
      padding: 6px;
    }
  }
</style>
