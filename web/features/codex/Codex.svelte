<!-- All the content, to search and read. The arrow keys move through the list from the search field too. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { phone, uprightPhone } from '#web/lib/ui/media.ts';
  import { entriesOf, KINDS, type Entry, type Kind } from './entries.ts';
  import EntryCard from './EntryCard.svelte';
  import EntryRow from './EntryRow.svelte';
  import { search } from './search.ts';

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

  const { onclose }: { onclose: () => void } = $props();
  const uid = $props.id();
  const entries = entriesOf(content);
  let query = $state('');
  let kind = $state<Kind | 'all'>('all');
  let elite = $state(false);

  const found = $derived(search(entries, query));
  const ofKind = (wanted: Kind | 'all'): readonly Entry[] =>
    wanted === 'all' ? found : found.filter((entry) => entry.kind === wanted);
  const listed = $derived(ofKind(kind));
  let chosen = $derived(listed[0]);

  const rowId = (entry: Entry): string => `${uid}-${entry.kind}-${entry.id}`;

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || !chosen) return;
    event.preventDefault();
    chosen = listed[Math.max(0, Math.min(listed.length - 1, listed.indexOf(chosen) + step))];
  }

  $effect(() => {
    if (chosen) document.getElementById(rowId(chosen))?.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- On a phone, a focused field would cover the list with the keyboard. -->
<Dialog
  title={t('ui.common.codex')}
  page={{ width: phone.current ? '100vw' : '62rem', height: uprightPhone.current ? '100dvh' : '46rem' }}
  focusPage={matchMedia('(pointer: coarse)').matches}
  {onclose}
>
  <div class="layout">
    <header class="page-head">
      <h1>{t('ui.common.codex')}</h1>
      <input
        class="well text-field"
        role="combobox"
        aria-expanded="true"
        aria-controls="{uid}-list"
        aria-activedescendant={chosen && rowId(chosen)}
        aria-label={t('ui.codex.search')}
        placeholder={t('ui.codex.search')}
        enterkeyhint="search"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={query}
        {onkeydown}
      />
      <small role="status">{t('ui.codex.count', { count: listed.length })}</small>
    </header>
    <div class="kinds" role="radiogroup" aria-label={t('ui.codex.kinds')}>
      {#each ['all', ...KINDS] as const as option (option)}
        <label class={['option row loose', { chosen: option === kind }]}>
          <input class="cover" type="radio" name="{uid}-kind" value={option} bind:group={kind} />
          {t(`ui.codex.kind.${option}`)}<small>{ofKind(option).length}</small>
        </label>
      {/each}
    </div>
    <ul
      id="{uid}-list"
      class="well"
      role="listbox"
      tabindex="0"
      aria-label={t('ui.codex.entries')}
      aria-activedescendant={chosen && rowId(chosen)}
      {onkeydown}
    >
      {#each listed as entry (entry)}
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <li
          class="option"
          id={rowId(entry)}
          role="option"
          aria-selected={entry === chosen}
          onclick={() => (chosen = entry)}
        >
          <EntryRow {entry} />
        </li>
      {/each}
    </ul>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article tabindex="0" aria-label={t('ui.codex.card')} {@attach (card) => chosen && card.scrollTo(0, 0)}>
      {#if chosen}
        {#key chosen}<EntryCard entry={chosen} bind:elite />{/key}
      {:else}
        <p>{t('ui.codex.none')}</p>
      {/if}
    </article>
  </div>
</Dialog>

<style>
  .layout {
    display: grid;
    grid-template: 'header header header' auto 'kinds list card' minmax(0, 1fr) / auto 2fr 3fr;
    gap: 0.7rem;
  }
  header {
    grid-area: header;
    gap: 1rem;
    flex-wrap: nowrap;
  }
  header input {
    flex: 1;
    min-width: 0;
    height: max(var(--touch), 2.4rem);
  }
  header small {
    min-width: 5.4rem;
    text-align: end;
  }
  .kinds {
    display: grid;
    grid-area: kinds;
    align-content: start;
    overflow: auto;
  }
  label {
    position: relative;
    justify-content: space-between;
    min-width: 8.6rem;
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.6rem;
    border-radius: var(--radius-m);
    cursor: pointer;
  }
  ul {
    grid-area: list;
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.25rem 0.6rem;
    padding: 4px;
    border-radius: var(--radius-m);
    cursor: pointer;
    content-visibility: auto;
    contain-intrinsic-height: auto max(40px, 3rem);
  }
  article {
    --text-s: max(12px, 0.95rem);
    display: flex;
    flex-direction: column;
    grid-area: card;
    gap: 0.65rem;
    padding-right: 0.4rem;
    overflow-y: auto;
  }
  @media (--phone) {
    .layout {
      grid-template-columns: auto 2fr 4fr;
      gap: 6px;
    }
    .kinds {
      grid-template-columns: 1fr 1fr;
    }
    label {
      flex-direction: column;
      justify-content: center;
      gap: 3px;
      min-width: var(--touch);
    }
  }
  @media (orientation: portrait) and (--below-s) {
    .layout {
      grid-template: 'header' auto 'kinds' auto 'list' minmax(0, 2fr) 'card' minmax(0, 3fr) / minmax(0, 1fr);
    }
    .kinds {
      grid-auto-flow: column;
    }
    header small {
      display: none;
    }
  }
</style>
