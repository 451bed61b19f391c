<!-- The top right corner: the countdown, and Ready or Pause. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import Digits from './Digits.svelte';

  const play = getPlay();
  const { own } = $derived(play);
</script>

<div class="clock">
  <Digits seconds={play.secondsLeft} />
  {#if play.match.phase === 'PREP' && own?.alive && !play.away}
    <Button
      size="large"
      look={own.ready ? 'plain' : 'primary'}
      disabled={!own.ready && !own.canReady}
      onclick={() => play.toggleReady()}
    >
      {#if own.ready}{t('ui.common.unready')}{:else}<Icon name="check" />{t('ui.common.ready')}{/if}
      <KeyHint action="ready" />
    </Button>
    {#if !own.ready && !own.canReady}<p>
        {t(own.personalChoice ? 'ui.choice.blocksReady' : 'ui.error.TEMP_NOT_EMPTY')}
      </p>{/if}
  {:else if play.canPause}
    {const label = $derived(t(play.match.paused ? 'ui.hud.resume' : 'ui.hud.pause'))}
    <Button captioned aria-label={label} onclick={() => play.togglePause()}>
      <Icon name={play.match.paused ? 'play' : 'pause'} /><span class="wordy">{label}</span><Caption
        words={label}
      />
      <KeyHint action="ready" />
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
  .clock > :global(button.large:is(:lang(zh), :lang(ja), :lang(ko))) {
    font-size: 1.3rem;
  }
  @media (--phone) {
    .clock {
      grid-auto-flow: column;
      align-items: center;
      gap: 4px;
      width: auto;
    }
    p {
      right: 48px;
      width: 150px;
    }
    .wordy {
      display: none;
    }
  }
  /* Three digits and Ready share what the top bar leaves. */
  @media (--phone) and (--below-s) {
    .clock > :global(button.large) {
      gap: 2px;
      padding-inline: 6px;
    }
    .clock > :global([role='timer']) {
      font-size: 32px;
    }
  }
</style>
