<!-- Modal for as long as it is mounted. Without `onclose`, only its own buttons lead on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CloseButton from './CloseButton.svelte';
  import { rememberFocus } from './focus.ts';

  interface Props {
    title: string;
    onclose?: () => void;
    wide?: boolean;
    /** Makes it a page of this size, or as large as fits. Its children then draw the title and scroll. */
    page?: { width: string; height: string };
    /** False leaves a page's first control with the focus, which otherwise goes to the page itself. */
    focusPage?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, wide = false, page, focusPage = true, children, actions }: Props = $props();

  // A browser returns the focus from a dialog that is closed, but not from one that is removed.
  function open(element: HTMLDialogElement): () => void {
    const returnFocus = rememberFocus();
    element.showModal();
    if (page && focusPage) element.focus();
    return returnFocus;
  }

  function closed({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    // The event comes a frame late, by when another dialog may have taken this one's place.
    if (!currentTarget.isConnected) return;
    if (onclose) onclose();
    else currentTarget.showModal();
  }
</script>

<!-- A browser closes a dialog on a second Esc whatever the page says, so one that must stay is reopened. -->
<dialog
  class={['panel', { wide, page }]}
  style:--page-width={page?.width}
  style:--page-height={page?.height}
  tabindex={page && -1}
  aria-label={title}
  onclose={closed}
  {@attach open}
>
  {#if page}
    {@render children()}
  {:else}
    <h2>{title}</h2>
    <div class="body scroller">{@render children()}</div>
  {/if}
  {#if actions}<footer>{@render actions()}</footer>{/if}
  <!-- Not by `close()`, whose late event would also dismiss whatever the dialog has been given since. -->
  {#if onclose}<CloseButton onclick={() => onclose()} />{/if}
</dialog>

<style>
  dialog {
    --room: calc(100vw - 2 * max(8px, env(safe-area-inset-left), env(safe-area-inset-right)));
    width: min(max(28rem, 380px) * var(--text-scale), var(--room));
    max-width: none;
    padding: 1.1rem 1.4rem 1.3rem;
    color: inherit;
    pointer-events: auto;
    animation: rise var(--time-panel) var(--ease-out);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
  }
  .wide {
    width: min(58rem, var(--room));
  }
  .page {
    width: min(var(--page-width), 100vw - 8px - env(safe-area-inset-left) - env(safe-area-inset-right));
    height: min(var(--page-height), 100dvh - 8px);
    padding: 0.8rem 1rem 1rem;
    outline: none;
    text-align: start;
    animation: none;
  }
  .page[open] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  dialog::backdrop {
    background: #080a1cb0;
  }
  h2 {
    padding-right: 2rem;
    color: var(--lamp);
  }
  .body {
    display: grid;
    gap: 0.8rem;
  }
  /* A player's name or a file's may be one long word. */
  h2,
  .body > :global(p) {
    overflow-wrap: anywhere;
  }
  footer {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.6rem;
  }
  @media (--phone) {
    .page {
      padding: 4px 8px 8px;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.8rem;
    }
  }
</style>
