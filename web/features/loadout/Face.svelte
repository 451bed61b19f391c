<!-- A small picture in a long list: an operator's face, or else the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';

  interface Props {
    id: string;
    tier?: number;
    /** Its least side, in px. */
    least?: number;
    children?: Snippet;
  }

  const { id, tier, least = 44, children }: Props = $props();
  let seen = $state(false);

  // Drawing hundreds of figures at once would hold up the page.
  function watch(element: Element): () => void {
    const observer = new IntersectionObserver(
      (changes) => (seen ||= changes.some((each) => each.isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span style:--least="{least}px" aria-hidden="true" {@attach watch}>
  {#if seen && children}{@render children()}{:else if seen}<Picture
      kind="chess"
      {id}
      {tier}
      crop="face"
    />{/if}
</span>

<style>
  span {
    --text-m: 9px;
    display: grid;
    flex: none;
    grid-row: span 2;
    width: max(var(--least), 3rem);
    height: max(var(--least), 3rem);
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--night-700);
  }
</style>
