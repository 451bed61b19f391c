<!-- A column as high as its parent. What does not fit waits behind a button, which spreads it to the left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';

  const { children }: { children: Snippet } = $props();
  let column: HTMLElement;
  let more: HTMLElement;
  let spilled = $state(0);
  let open = $state(false);

  // Nothing is moved or removed, so that a dialog stays open while its button comes and goes.
  function markSpilled(): void {
    const items = [...column.querySelectorAll<HTMLElement>(':scope > :not(dialog, .more)')];
    const gap = parseFloat(getComputedStyle(column).rowGap);
    const heights = items.map(({ offsetHeight }) => offsetHeight + gap);
    const whole = column.clientHeight + gap;
    let room =
      heights.reduce((sum, each) => sum + each, 0) <= whole ? whole : whole - more.offsetHeight - gap;
    spilled = items.filter((item, index) => {
      room -= heights[index] ?? 0;
      return item.toggleAttribute('data-spilled', room < 0);
    }).length;
    if (spilled === 0) open = false;
  }

  $effect(() => {
    const [resizes, changes] = [new ResizeObserver(markSpilled), new MutationObserver(markSpilled)];
    resizes.observe(column);
    changes.observe(column, { childList: true });
    return () => [resizes, changes].forEach((observer) => observer.disconnect());
  });
</script>

<svelte:window
  onpointerdown={({ target }) => target instanceof Node && !column.contains(target) && (open = false)}
  onkeydown={({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && (open = false)}
/>

<div class={['tray', { open }]} bind:this={column}>
  {@render children()}
  <div class={['more', { idle: spilled === 0 }]} bind:this={more}>
    <Button
      size="square"
      look={open ? 'frost' : 'plain'}
      aria-label={t('ui.hud.more', { n: spilled })}
      aria-expanded={open}
      onclick={() => (open = !open)}
    >
      <span class="count">{t('ui.common.plus', { n: spilled })}</span>
    </Button>
  </div>
</div>

<style>
  .tray {
    display: flex;
    flex-flow: column wrap-reverse;
    place-content: flex-start;
    align-items: flex-start;
    gap: 0.4rem;
    width: max(44px, 3.8rem);
    height: 100%;
  }
  .tray > :global(*) {
    pointer-events: auto;
  }
  .open > :global([data-spilled]) {
    order: 1;
  }
  .tray:not(.open) > :global([data-spilled]),
  .idle {
    position: absolute;
    visibility: hidden;
  }
  /* A button that waits out of sight has something to show. */
  .tray:not(.open) > :global([data-spilled][data-news] ~ .more .count::after) {
    content: '';
    position: absolute;
    top: -3px;
    left: -5px;
    width: 14px;
    height: 14px;
    border: var(--panel-border);
    border-radius: 50%;
    background: var(--lamp);
  }
  span {
    font-size: max(16px, 1.1rem);
  }
  @media (--phone) {
    .tray {
      gap: 2px;
      width: 44px;
    }
  }
</style>
