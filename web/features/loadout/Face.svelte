<script lang="ts">
  import Picture from '#web/features/match/cards/parts/Picture.svelte';

  const { id, tier }: { id: string; tier?: number } = $props();
  let seen = $state(false);

  // Drawing the whole roster at once would hold up the page.
  function watch(element: Element): () => void {
    const observer = new IntersectionObserver(
      (changes) => (seen ||= changes.some((each) => each.isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span aria-hidden="true" {@attach watch}>
  {#if seen}<Picture kind="chess" {id} {tier} crop="face" />{/if}
</span>

<style>
  span {
    --text-m: 9px;
    display: grid;
    flex: none;
    width: max(44px, 3rem);
    height: max(44px, 3rem);
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--night-700);
  }
</style>
