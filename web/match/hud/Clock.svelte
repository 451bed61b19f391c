<!-- The top right corner: the countdown, and Ready or Pause. -->
<script lang="ts">
  import { HOTKEYS } from '#web/input/hotkeys.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Icon from '#web/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const URGENT_SECONDS = 10;
  const play = getPlay();
  const { secondsLeft, view } = $derived(play);
</script>

<div class="clock">
  {#if secondsLeft !== null}
    <span class={['digits', { urgent: secondsLeft <= URGENT_SECONDS }]} role="timer">{secondsLeft}</span>
  {/if}
  {#if play.match.phase === 'PREP' && view.alive}
    <Button
      size="large"
      look={view.ready ? 'plain' : 'primary'}
      disabled={!view.ready && !view.canReady}
      onclick={() => play.toggleReady()}
    >
      {#if view.ready}{t('ui.hud.unready')}{:else}<Icon name="check" />{t('ui.hud.ready')}{/if}
      <kbd>{HOTKEYS.ready}</kbd>
    </Button>
    {#if !view.ready && !view.canReady}<p>{t('ui.error.TEMP_NOT_EMPTY')}</p>{/if}
  {:else if play.canPause}
    {const label = $derived(t(play.match.paused ? 'ui.hud.resume' : 'ui.hud.pause'))}
    <Button aria-label={label} onclick={() => play.togglePause()}>
      <Icon name={play.match.paused ? 'play' : 'pause'} /><span class="wordy">{label}</span>
      <kbd>{HOTKEYS.ready}</kbd>
    </Button>
  {/if}
</div>

<style>
  .clock {
    position: absolute;
    top: var(--edge);
    right: var(--edge);
    display: grid;
    gap: 0.2rem;
    width: 11.6rem;
  }
  .digits {
    margin-top: -0.5rem;
    font: 800 4.5rem / 1 var(--font-ui);
    font-variant-numeric: tabular-nums;
    text-align: center;
    -webkit-text-stroke: 0.1em var(--ink);
    paint-order: stroke;
  }
  .urgent {
    color: var(--range);
  }
  p {
    position: absolute;
    top: calc(100% + 0.4rem);
    right: 0;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius-m);
    background: #a52a48;
    font-size: var(--text-s);
    text-align: center;
  }
  @media (height < 560px) {
    .clock {
      grid-auto-flow: column;
      align-items: center;
      gap: 8px;
      width: auto;
    }
    .digits {
      margin: 0;
      font-size: 36px;
    }
    p {
      right: 48px;
      width: 150px;
    }
    .wordy {
      display: none;
    }
  }
</style>
