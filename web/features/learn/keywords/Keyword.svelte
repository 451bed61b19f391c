<!-- A word with a tooltip, which opens on hover, tap or focus. It is no <button>, so that it wraps as text. -->
<script lang="ts" module>
  let opened = $state.raw<HTMLElement | null>(null);
</script>

<script lang="ts">
  import type { Keyword } from './glossary.ts';
  import Tip from './Tip.svelte';

  interface Props {
    keyword: Keyword;
    words: string;
    /** A control may not hold another, so this one takes no focus. */
    inButton?: boolean;
  }

  const { keyword, words, inButton = false }: Props = $props();
  const tipId = $props.id();
  let anchor = $state<HTMLElement>();

  function open(): void {
    opened = anchor ?? null;
  }

  function close(): void {
    if (opened === anchor) opened = null;
  }

  function tap(event: MouseEvent): void {
    // Reading a word on an armed card must not be the tap that takes the card.
    if (opened !== anchor && anchor?.closest('[aria-pressed="true"]')) event.stopPropagation();
    open();
  }

  /** A dialog hands the focus to its first keyword as it opens, which is no wish to read that one. */
  function focus({ relatedTarget }: FocusEvent): void {
    const from = relatedTarget instanceof Element ? relatedTarget.closest('dialog') : null;
    const dialog = anchor?.closest('dialog');
    if (!dialog || dialog === from) open();
  }

  const control = {
    role: 'button',
    tabindex: 0,
    onfocus: focus,
    onblur: close,
    onkeydown: ({ key }: KeyboardEvent) => key === 'Enter' && open(),
  };
</script>

<span
  {...inButton ? {} : control}
  bind:this={anchor}
  data-keyword="{keyword.kind}.{keyword.id}"
  aria-describedby={opened === anchor ? tipId : undefined}
  onclick={tap}
  onpointermove={({ pointerType }) => pointerType === 'mouse' && open()}
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && close()}
>
  {words}
</span>{#if anchor && opened === anchor}<Tip id={tipId} {keyword} {anchor} onclose={close} />{/if}

<style>
  span {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-thickness: 1px;
    text-underline-offset: 0.2em;
    cursor: help;
  }
  span[data-keyword^='formula'] {
    font-weight: 700;
    text-decoration-thickness: 2px;
  }
  span:focus-visible {
    outline-width: 2px;
    outline-color: currentColor;
    outline-offset: 0;
  }
</style>
