<!-- What was just said, while the panel is shut. It takes no tap, and screen readers hear it from the panel. -->
<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import LineText from './LineText.svelte';

  const { session, most }: { session: Session; most: number } = $props();
  const { open, recent } = $derived(session.talk);
</script>

{#each open ? [] : recent.slice(-most) as line (line)}
  <div class="panel" aria-hidden="true" data-overlay data-recent>
    <p><LineText {line} {session} /></p>
  </div>
{/each}

<style>
  div {
    width: fit-content;
    /* Clear of the shop. */
    max-width: var(--width, clamp(14rem, 100vw - 65rem, 26rem));
    padding: 0.35rem 0.7rem 0.4rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--rows, 2);
    line-clamp: var(--rows, 2);
  }
  @media (--phone) {
    div {
      --rows: 4;
      max-width: 100%;
      padding: 4px 6px;
      font-size: var(--text-s);
    }
  }
</style>
