<!-- The panel beside the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import { t } from '#web/features/workshop/wording.ts';

  interface Props {
    label: string;
    /** A card's head is paper, and covers the record. */
    card?: boolean;
    hidden?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { label, card = false, hidden = false, onclose, children }: Props = $props();
</script>

<aside class={['panel', { card }]} aria-label={label} {hidden}>
  <!-- The keyboard scrolls only what has the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="fading-scroll" tabindex="0">
    <!-- A battle may run although this build cannot word all of it. -->
    <svelte:boundary>
      {@render children()}
      {#snippet failed()}<p>{t('ui.replays.unshowable')}</p>{/snippet}
    </svelte:boundary>
  </div>
  <CloseButton onclick={onclose} />
</aside>

<style>
  aside:not([hidden]) {
    display: flex;
  }
  aside {
    position: relative;
    grid-area: dock;
    align-self: start;
    width: calc(max(232px, 20rem) * var(--text-scale));
    max-width: 45vw;
    max-height: 100%;
    margin-left: var(--gap);
    padding: 0.2rem;
    pointer-events: auto;
  }
  div {
    gap: 0.6rem;
    padding: 0.45rem 0.5rem 1rem;
    outline-offset: -2px;
  }
  p {
    padding-right: 2.4rem;
  }
  .card > :global(button) {
    --text-soft: var(--brass-dark);
    --text: var(--range);
    margin: 0.3rem;
  }
</style>
