<script lang="ts">
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { hasText, word } from '#web/lib/text/translator.ts';
</script>

<div class="stack tight" role="status" data-toasts>
  <!-- A match's notice can come before its words have loaded. -->
  {#each toasts.shown.filter(({ text }) => hasText(text.key)) as toast (toast.id)}
    <p class="toast panel {toast.kind}">{word(toast.text)}</p>
  {/each}
</div>

<style>
  div {
    position: fixed;
    /* On a phone, below a match's row of bonds. */
    inset: max(17%, 108px) 8px auto;
    justify-items: center;
    pointer-events: none;
  }
  p {
    max-width: 40rem;
    padding: 0.5rem 1.1rem 0.6rem;
    font-size: var(--text-l);
    overflow-wrap: anywhere;
    animation: drop var(--time-move) var(--ease-pop);
  }
  .warn {
    background: var(--button-danger-fill);
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -0.8rem;
    }
  }
</style>
