<!-- A keyword's meaning. It floats, so that no card or dialog clips it. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { content } from '#data/index.ts';
  import { word, wordSentences } from '#web/lib/text/wording.ts';
  import { float } from '#web/lib/ui/floating.ts';
  import { meaningOf, titleOf, type Keyword } from './glossary.ts';

  interface Props {
    id: string;
    keyword: Keyword;
    anchor: HTMLElement;
    onclose: () => void;
  }

  const GAP = 6;
  const { id, keyword, anchor, onclose }: Props = $props();

  const within = (value: number, most: number): number => Math.max(GAP, Math.min(value, most - GAP));

  function follow(tip: HTMLElement): () => void {
    function place(): void {
      const { top, bottom, left, width } = anchor.getBoundingClientRect();
      const above = top - GAP - tip.offsetHeight;
      tip.style.top = `${within(above >= GAP ? above : bottom + GAP, innerHeight - tip.offsetHeight)}px`;
      tip.style.left = `${within(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth)}px`;
    }
    place();
    return on(window, 'scroll', place, { capture: true });
  }

  /** Esc closes the tooltip alone. Any other key closes it and then does its own work. */
  function dismiss(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    document.getElementById(id)?.removeAttribute('data-floating');
    if (event.key === 'Enter' && event.target === anchor) event.stopImmediatePropagation();
    onclose();
  }
</script>

<svelte:window
  onkeydowncapture={dismiss}
  onpointerdowncapture={({ target }) => target !== anchor && onclose()}
  onresize={onclose}
/>

<span {id} role="tooltip" {@attach float} {@attach follow}>
  <b>{word(titleOf(keyword))}</b>
  {wordSentences(meaningOf(content, keyword))}
</span>

<style>
  span {
    inset: auto;
    width: max-content;
    max-width: min(max(22rem, 300px), 100vw - 12px);
    margin: 0;
    padding: 0.45rem 0.65rem 0.55rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--paper);
    box-shadow: 0 4px 12px #0a0c1eb0;
    color: var(--text-on-paper);
    font: 600 max(12px, var(--text-s)) / 1.25 var(--font-ui);
    letter-spacing: 0;
    text-align: start;
    text-transform: none;
    white-space: normal;
    pointer-events: none;
  }
  b {
    display: block;
    font-size: var(--text-m);
  }
</style>
