<!-- The panel in the middle of a screen that has no board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle: string;
    /** In rem. */
    width: number;
    /** The body holds no control, so the keyboard needs a stop on it to scroll it. */
    reading?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, subtitle, width, reading = false, children, footer }: Props = $props();
</script>

<section class={['panel', { footless: !footer }]} style:--width="{width}rem">
  <header>
    <h1>{title}</h1>
    <p class="soft">{subtitle}</p>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body scroller" tabindex={reading ? 0 : undefined}>{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'header' auto 'body' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);
    gap: 1rem;
    width: min(var(--width), 100% - 16px);
    /* Clear of the buttons in the corners. */
    max-height: calc(100% - max(8rem, 2 * (var(--edge) + var(--touch) + 4px)));
    padding: 1.2rem 1.5rem 1.4rem;
  }
  section.footless {
    grid-template: 'header' auto 'body' minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    display: grid;
    grid-area: header;
    gap: 0.2rem;
    text-align: center;
  }
  h1 {
    color: var(--lamp);
    font-size: var(--text-banner);
    overflow-wrap: anywhere;
  }
  .body {
    grid-area: body;
    outline-offset: -2px;
  }
  footer {
    grid-area: footer;
    justify-content: center;
    gap: 0.8rem;
  }
  @media (--below-xs) {
    footer {
      flex-wrap: wrap;
    }
  }
  /* A phone has no height to spare, so the buttons move up beside the title. */
  @media (--phone) {
    section {
      grid-template: 'header footer' auto 'body body' minmax(0, 1fr) / minmax(84px, 1fr) auto;
      gap: 6px;
      width: min(var(--width) * 1.2, 100% - 108px);
      max-height: calc(100% - 8px);
      margin-left: 96px;
      padding: 8px 10px 10px;
    }
    header {
      gap: 0;
      align-content: center;
      container-type: inline-size;
      text-align: start;
    }
    footer {
      flex-wrap: wrap;
      gap: 6px;
    }
    h1 {
      font-size: 24px;
    }
    p {
      font-size: var(--text-s);
    }
    /* Squeezed by many buttons, it would run to five lines. */
    @container (width < 130px) {
      p {
        display: none;
      }
    }
  }
</style>
