<script lang="ts">
  import { EMOTE_COOLDOWN_MS, EMOTES, type Emote } from '#protocol/constants.ts';
  import { emoteUrl } from '#web/lib/art/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const PAGE_SIZE = 6;
  const pages = Array.from({ length: Math.ceil(EMOTES.length / PAGE_SIZE) }, (_, page) =>
    EMOTES.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
  );

  const { session }: { session: Session } = $props();
  const pickerId = $props.id();
  let picker: HTMLElement;
  let strip: HTMLElement;
  let open = $state(false);
  let page = $state(0);
  let coolingDown = $state(false);

  async function send(id: Emote): Promise<void> {
    picker.hidePopover();
    coolingDown = true;
    // Counted from the answer, so that the server's own second is over too.
    await session.ask({ t: 'g.emote', id });
    setTimeout(() => (coolingDown = false), EMOTE_COOLDOWN_MS);
  }

  function turnTo(wanted: number, behavior: 'instant' | 'auto'): void {
    strip.scrollTo({ left: wanted * strip.clientWidth, behavior });
  }

  function ontoggle({ newState }: ToggleEvent): void {
    open = newState === 'open';
    if (open) turnTo(page, 'instant');
  }
</script>

{#snippet arrow(step: 1 | -1, label: string)}
  <button
    class={['arrow middle', { back: step < 0 }]}
    aria-label={label}
    disabled={!pages[page + step]}
    onclick={() => turnTo(page + step, 'auto')}
  ></button>
{/snippet}

<Button size="square" aria-label={t('ui.emote.title')} popovertarget={pickerId}><Icon name="emote" /></Button>
<div class="picker panel" id={pickerId} popover="auto" bind:this={picker} {ontoggle}>
  {@render arrow(-1, t('ui.emote.previous'))}
  <div
    class="strip"
    bind:this={strip}
    onscroll={() => open && (page = Math.round(strip.scrollLeft / strip.clientWidth))}
  >
    {#each pages as emotes, index (index)}
      <div class="page">
        {#each emotes as id (id)}
          {const name = $derived(t(`ui.emote.names.${id}`))}
          <button aria-label={name} title={name} disabled={coolingDown} onclick={() => send(id)}>
            <img src={emoteUrl(id)} alt="" draggable="false" />
          </button>
        {/each}
      </div>
    {/each}
  </div>
  {@render arrow(1, t('ui.emote.next'))}
</div>

<style>
  .picker {
    --cell: max(52px, 4.2rem);
    inset: auto auto calc(var(--edge) + max(var(--touch), 2.7rem) + 0.5rem + env(safe-area-inset-bottom))
      calc(var(--edge) + env(safe-area-inset-left));
    margin: 0;
    padding: 0.4rem 0;
    color: inherit;
  }
  .picker:popover-open {
    display: flex;
  }
  .strip {
    display: flex;
    width: calc(3 * var(--cell));
    overflow: auto hidden;
    scroll-snap-type: x mandatory;
    scrollbar-width: none;
  }
  .page {
    display: grid;
    flex: none;
    grid-template: repeat(2, var(--cell)) / repeat(3, var(--cell));
    scroll-snap-align: start;
  }
  .page button {
    padding: 0.2rem;
    outline-offset: -3px;
  }
  img {
    display: block;
    width: 100%;
    padding: 0.1rem;
    border-radius: var(--radius-l);
    background: var(--paper);
  }
  button:disabled {
    opacity: 0.35;
  }
  .arrow {
    width: max(var(--touch), 2rem);
    outline-offset: -3px;
  }
  .arrow::after {
    content: '';
    width: 0.7rem;
    height: 1.2rem;
    background: var(--lamp);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .back {
    scale: -1 1;
  }
  @media (prefers-reduced-motion: no-preference) {
    .strip {
      scroll-behavior: smooth;
    }
  }
</style>
