<!-- Picks an operator, an item or an enemy, by the Codex's search. -->
<script lang="ts" module>
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { entriesOf } from '#web/features/codex/entries.ts';
  import { inSequence } from '#web/features/learn/keywords/split.ts';
  import { isWearable } from '../scenario/pieces.ts';

  /** A leader comes with its own field, so it is chosen elsewhere. An item is chosen by what it does. */
  const ENTRIES = entriesOf(content)
    .filter(
      ({ kind, id }) =>
        kind === 'operator' ||
        (kind === 'item' && isWearable(lookup(content.items, id))) ||
        (kind === 'enemy' && lookup(content.enemies, id).rank !== 'leader'),
    )
    .map((entry) => {
      const rules = entry.kind === 'item' ? entry.rules() : [];
      return rules.length > 0 ? { ...entry, line: inSequence(rules) } : entry;
    });
</script>

<script lang="ts">
  import EntryRow from '#web/features/codex/EntryRow.svelte';
  import { search } from '#web/features/codex/search.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { t } from '#web/features/workshop/wording.ts';

  interface Props {
    kind: 'operator' | 'item' | 'enemy';
    onpick: (id: string) => void;
    onclose: () => void;
  }

  const { kind, onpick, onclose }: Props = $props();
  let query = $state('');
  const found = $derived(
    search(
      ENTRIES.filter((entry) => entry.kind === kind),
      query,
    ),
  );

  function pick(id: string): void {
    onpick(id);
    onclose();
  }

  /** On a phone, a focused field would cover the list with the keyboard. */
  function leaveField(list: HTMLElement): void {
    if (matchMedia('(pointer: coarse)').matches) queueMicrotask(() => list.querySelector('button')?.focus());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !found[0]) return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    pick(found[0].id);
  }
</script>

<Dialog wide title={t(`ui.lab.pick.${kind}`)} {onclose}>
  <div>
    <input
      class="well text-field"
      type="search"
      aria-label={t('ui.codex.search')}
      placeholder={t('ui.codex.search')}
      autocomplete="off"
      spellcheck="false"
      bind:value={query}
      {onkeydown}
    />
    <ul class={{ wordy: kind === 'item' }} {@attach leaveField}>
      {#each found as entry (entry.id)}
        <li><button onclick={() => pick(entry.id)}><EntryRow {entry} /></button></li>
      {:else}
        <li class="none">{t('ui.lab.pick.none')}</li>
      {/each}
    </ul>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.5rem;
    height: min(34rem, 100dvh - 7.5rem);
  }
  input {
    height: max(var(--touch), 2.6rem);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(170px, 13rem), 1fr));
    align-content: start;
    gap: 0.3rem;
    overflow-y: auto;
  }
  .wordy {
    grid-template-columns: repeat(auto-fill, minmax(max(250px, 17rem), 1fr));
  }
  button {
    display: grid;
    align-content: start;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 0.5rem;
    width: 100%;
    height: 100%;
    padding: 0.2rem;
    border-radius: var(--radius-m);
    background: #ffffff0a;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover {
    background: var(--night-600);
  }
  .none {
    grid-column: 1 / -1;
    padding: 1rem;
    color: var(--text-soft);
    text-align: center;
  }
</style>
