<!-- Tabs and tools in one row, over a page that scrolls. -->
<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    tabs: readonly Tab[];
    nameOf: (tab: Tab) => string;
    tools: Snippet;
    page: Snippet<[Tab]>;
    onclose: () => void;
  }

  const { title, tabs, nameOf, tools, page, onclose }: Props = $props();
  const uid = $props.id();
  let chosen = $state<Tab>();
  const tab = $derived(chosen ?? tabs[0]);
</script>

<Dialog {title} page={{ width: 'max(62rem, 760px)', height: '42rem' }} {onclose}>
  <div class="layout">
    <header>
      <h1 id={uid}>{title}</h1>
      <div class="well" role="radiogroup" aria-labelledby={uid}>
        {#each tabs as each (each)}
          <label>
            <input
              class="cover"
              type="radio"
              name={uid}
              checked={each === tab}
              onchange={() => (chosen = each)}
            />{nameOf(each)}
          </label>
        {/each}
      </div>
      {@render tools()}
    </header>
    {#if tab}
      {#key tab}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section tabindex="0" aria-label={nameOf(tab)}>{@render page(tab)}</section>
      {/key}
    {/if}
  </div>
</Dialog>

<style>
  .layout {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding-right: max(var(--touch), 2.4rem);
  }
  h1 {
    color: var(--lamp);
    font-size: 2rem;
  }
  .well {
    display: flex;
    margin-right: auto;
  }
  label {
    position: relative;
    display: grid;
    place-content: center;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.75rem;
    border-radius: var(--radius-m);
    color: var(--text-soft);
    white-space: nowrap;
  }
  label:has(:checked) {
    background: var(--night-600);
    box-shadow: inset 0 0 0 2px var(--lamp);
    color: var(--text);
  }
  section {
    display: grid;
    align-content: start;
    gap: 0.6rem;
    overflow-y: auto;
  }
</style>
