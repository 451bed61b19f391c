<!-- Tabs and tools in one row, over a page that scrolls. -->
<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Tabs from './Tabs.svelte';

  interface Props {
    title: string;
    tabs: readonly Tab[];
    nameOf: (tab: Tab) => string;
    tools: Snippet;
    page: Snippet<[Tab]>;
    height?: string;
    onclose: () => void;
  }

  const { title, tabs, nameOf, tools, page, height = '42rem', onclose }: Props = $props();
  // svelte-ignore state_referenced_locally
  let tab = $state(tabs[0]);
</script>

<Dialog {title} page={{ width: 'max(62rem, 760px)', height }} {onclose}>
  <div class="layout stack loose">
    <header class="page-head">
      <h1>{title}</h1>
      <Tabs label={title} {tabs} {nameOf} bind:tab />
      {@render tools()}
    </header>
    {#if tab}
      {#key tab}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="stack loose" tabindex="0" aria-label={nameOf(tab)}>{@render page(tab)}</section>
      {/key}
    {/if}
  </div>
</Dialog>

<style>
  .layout {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  h1 {
    font-size: 2rem;
  }
  header > :global(.tabs) {
    margin-right: auto;
  }
  section {
    align-content: start;
    overflow-y: auto;
  }
</style>
