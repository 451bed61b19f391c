<!-- A radio button, so that all the tiles are one stop for Tab and the arrow keys move among them. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { StrategyDef } from '#sim/content.ts';
  import type { PublicPlayer } from '#sim/match/index.ts';
  import type { Text } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import { t, word, wordName } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import { gistOf } from './gist.ts';

  interface Props {
    strategy: StrategyDef;
    highlighted: boolean;
    bondIsBanned: boolean;
    taker?: PublicPlayer;
    /** Why it is suggested, if it is. */
    why?: Text;
    onhighlight: () => void;
    onenter: () => void;
  }

  const { strategy, highlighted, bondIsBanned, taker, why, onhighlight, onenter }: Props = $props();
  const { id, lp } = $derived(strategy);
  const hue = $derived((215 + [...content.strategies.keys()].indexOf(id) * 47) % 360);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Or the same press would go on to the button that gets the focus.
    event.preventDefault();
    onhighlight();
    onenter();
  }
</script>

<label class={['paper-card', { highlighted, taken: taker }]} style:--hue={hue}>
  <span class="name">{wordName('strategy', id)}</span>
  <span class="gist">{word(gistOf(content, id))}</span>
  <span class="art">
    <Icon path={iconPath('strategy', id)} />
    <b class="lp"><Icon name="lp" />{lp}</b>
  </span>
  {#if taker}
    <b class="strip taker">
      <SeatFace seat={taker.seat} /><bdi class="one-line" dir="ltr">
        {t('ui.choice.takenBy', { name: taker.name })}
      </bdi>
    </b>
  {:else if why}
    <span class="strip why"><b>{t('ui.strategies.suggested')}</b> {word(why)}</span>
  {:else if bondIsBanned}
    <b class="strip banned">{t('ui.draft.bannedTag')}</b>
  {/if}
  <!-- Tab skips a group whose checked button is disabled. -->
  <input
    class="cover"
    type="radio"
    name="strategy"
    checked={highlighted && !taker}
    disabled={taker !== undefined}
    data-strategy={id}
    onchange={onhighlight}
    {onkeydown}
  />
</label>

<style>
  label {
    position: relative;
    display: grid;
    grid-template: 'art name' auto 'art gist' 1fr 'strip strip' auto / max(44px, 4.4rem) minmax(0, 1fr);
    font-size: max(var(--text-s), 0.95rem);
    line-height: 1.15;
  }
  label:not(.taken):hover {
    filter: brightness(1.08);
  }
  .taken {
    background: #9c98a0;
  }
  .highlighted {
    box-shadow:
      0 0 0 0.2rem var(--lamp),
      0 0 1rem 0.2rem #ffd23f80;
  }
  .name {
    grid-area: name;
    padding: 0.35rem 0.5rem 0.15rem;
    font: 700 1.3rem / 1.05 var(--font-display);
  }
  .gist {
    grid-area: gist;
    padding: 0 0.4rem 0.4rem 0.5rem;
  }
  .art {
    display: grid;
    grid-area: art;
    grid-template-rows: 1fr auto;
    place-items: center;
    background:
      repeating-conic-gradient(#ffffff12 0 12deg, #0000 0 24deg),
      radial-gradient(hsl(var(--hue) 42% 52%), hsl(var(--hue) 42% 27%) 85%);
    color: var(--paper);
  }
  .taken .art {
    background: var(--night-600);
    color: var(--night-400);
  }
  .art > :global(.icon) {
    margin: 0.25rem;
    overflow: visible;
    font-size: 2.7rem;
    stroke: var(--ink);
    stroke-width: 28;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .lp {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    width: 100%;
    padding: 0.1rem 0;
    background: var(--ink);
    color: var(--lamp);
  }
  .strip {
    grid-area: strip;
    padding: 0.25rem 0.5rem;
    background: var(--ink);
    color: var(--text);
  }
  .taker {
    display: grid;
    grid-template: 1.8rem / 1.8rem minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem;
    padding: 0;
  }
  .taker > :global(span) {
    height: 100%;
  }
  .why b {
    color: var(--lamp);
  }
  .banned {
    background: #a52a48;
  }
  input:disabled {
    cursor: default;
  }
</style>
