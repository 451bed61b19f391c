<script lang="ts">
  interface Column {
    value: number;
    /** Over and under the column. */
    figure: string;
    mark: string;
    /** All of it in words. */
    label: string;
    /** Drawn as an outline. */
    hollow?: boolean;
  }

  const { caption, columns }: { caption: string; columns: readonly Column[] } = $props();
  const most = $derived(Math.max(1, ...columns.map(({ value }) => value)));
</script>

<figure class="well">
  <figcaption><small>{caption}</small></figcaption>
  <div class="plot">
    {#each columns as { value, figure, mark, label, hollow }, index (index)}
      <div role="img" aria-label={label} title={label}>
        <b>{figure}</b><i class={{ hollow }} style:--share={value / most}></i><span>{mark}</span>
      </div>
    {/each}
  </div>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem 0.8rem;
  }
  .plot {
    display: grid;
    grid-auto-columns: minmax(0, 4rem);
    grid-auto-flow: column;
    align-items: end;
    gap: 0.3rem;
    font-size: var(--text-xs);
  }
  [role='img'] {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 0.2rem;
    white-space: nowrap;
  }
  i {
    width: 100%;
    height: calc(4px + var(--share) * min(5rem, 12vh));
    border-radius: var(--radius-s) var(--radius-s) 0 0;
    background: var(--lamp);
  }
  .hollow {
    border: 2px solid var(--night-400);
    background: none;
  }
  span {
    height: 1em;
    color: var(--text-soft);
  }
</style>
