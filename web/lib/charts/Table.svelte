<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are the rows, each headed by a `th`. */
  const { heads, children }: { heads: readonly string[]; children: Snippet } = $props();
</script>

<table>
  <thead>
    <tr>
      {#each heads as head, index (index)}<th scope="col">{head}</th>{/each}
    </tr>
  </thead>
  <tbody>{@render children()}</tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  table :global(:is(th, td)) {
    padding: 0.3rem 0.45rem;
    font-weight: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  table :global(td) {
    padding-block: 0.65rem;
  }
  table :global(td > button) {
    margin-block: -0.35rem;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--night-900);
    color: var(--text-soft);
    font-size: var(--text-s);
    vertical-align: bottom;
  }
  thead th:first-child {
    width: 23%;
  }
  tbody :global(tr:nth-child(even)) {
    background: #ffffff08;
  }
</style>
