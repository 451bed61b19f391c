<!-- The paper strip at the top of a detail card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, picture, children }: { name: string; picture: Snippet; children?: Snippet } = $props();
</script>

<header class="paper-card">
  <div class="picture">{@render picture()}</div>
  <div class="words stack tight">
    <h2>{name}</h2>
    {@render children?.()}
  </div>
</header>

<style>
  header {
    display: flex;
    flex: none;
  }
  .picture {
    display: grid;
    flex: none;
    width: 5.6rem;
    min-height: 5.6rem;
    background: var(--night-700);
  }
  .picture > :global(:is(.icon, .disc)) {
    place-self: center;
    font-size: 2.4rem;
  }
  .picture > :global(.icon) {
    color: var(--lamp);
    font-size: 3.6rem;
  }
  .words {
    align-content: center;
    padding: 0.4rem 0.4rem 0.5rem 0.6rem;
    font-size: var(--text-s);
  }
  h2 {
    font-size: 1.55rem;
    line-height: 0.9;
    overflow-wrap: anywhere;
  }
  h2:is(:lang(zh), :lang(ja), :lang(ko)) {
    font-size: 1.25rem;
    line-height: 1.1;
  }
  /* Clear of the close button. */
  h2,
  h2 + :global(*) {
    margin-right: calc(max(var(--touch), 2.4rem) - 0.4rem);
  }
  @media (--phone) {
    .picture {
      width: 4.6rem;
    }
  }
</style>
