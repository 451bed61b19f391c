<!-- The word under a button's icon on a phone, which has no tooltips. One that is too long for the button gives way. -->
<script lang="ts">
  import { fitText } from './fit-text.ts';

  const { words }: { words: string } = $props();
</script>

<!-- Drawn by the style sheet, since the button has its full name as a label. -->
<span class="caption" data-words={words} {@attach fitText(words)}></span>

<style>
  span {
    display: none;
  }
  @media (--phone) {
    span {
      display: block;
      flex: none;
      max-width: 100%;
      overflow-x: clip;
      font: 600 11px / 1 var(--font-ui);
      white-space: nowrap;
    }
    span::before {
      content: attr(data-words);
    }
    span:global([data-cramped]) {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
