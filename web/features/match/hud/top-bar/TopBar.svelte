<script lang="ts">
  import { stageName } from '#sim/custom-stage.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import Handicaps from '#web/features/house/Handicaps.svelte';
  import HouseChanges from '#web/features/house/HouseChanges.svelte';
  import UndoButtons from '#web/features/match/formations/UndoButtons.svelte';
  import ForecastButton from '#web/features/match/leader-forecast/ForecastButton.svelte';
  import ForecastDialog from '#web/features/match/leader-forecast/ForecastDialog.svelte';
  import { LiveForecast } from '#web/features/match/leader-forecast/live-forecast.svelte.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import Setup from '#web/features/match/screens/Setup.svelte';
  import PhaseStatus from './PhaseStatus.svelte';
  import Labels from './Labels.svelte';
  import Loss from './Loss.svelte';

  const play = getPlay();
  const atPen = $derived(play.camera === 'pen');
  const { pendingLp } = $derived(play.figuresOf(play.subject));
  const shared = $derived(play.match.teamLp !== undefined && play.match.players.length > 1);
  let showingSetup = $state(false);
  const place = $derived(word(stageName(play.match.stageId)));
  const forecast = new LiveForecast(play);
  let showingForecast = $state(false);
</script>

{#snippet forecastButton(percent: number, round?: number)}
  <ForecastButton {percent} {round} stale={forecast.isStale} onclick={() => (showingForecast = true)} />
{/snippet}

{#if forecast.shown && !phone.current}{@render forecastButton(forecast.shown.percent)}{/if}
<div class="top panel">
  <button
    class="setup"
    aria-label={t('ui.spoken.setup', { stage: place, label: t('ui.hud.setup') })}
    onclick={() => (showingSetup = true)}
  >
    <Icon name="map" /><span class="wordy">{place}</span><Caption words={t('ui.caption.setup')} />
  </button>
  {#if forecast.shown && phone.current}
    {@render forecastButton(forecast.shown.percent, play.match.round)}
  {:else}
    <span class="round">
      <small>{t('ui.hud.round')}</small><b>{play.match.round}</b><small class="wordy">
        / {Math.max(play.match.round, play.match.lastRound)}
      </small>
    </span>
  {/if}
  {#if play.canAct && !play.moves.isEmpty}<UndoButtons />{:else}<PhaseStatus />{/if}
  <span class="lp">
    <Icon name="lp" /><b data-lp>{play.lp}</b>
    {#if pendingLp > 0}<Loss lp={pendingLp} />{:else}<small class={{ wordy: shared }}>
        {t(shared ? 'ui.hud.teamLp' : 'ui.hud.lp')}
      </small>{/if}
  </span>
  <button
    class="preview"
    aria-label={t('ui.hud.enemies')}
    aria-pressed={atPen}
    disabled={play.inBattle}
    onclick={() => (play.camera = atPen ? 'board' : 'pen')}
  >
    <Icon name="enemy" /><span class="wordy">
      {t(atPen ? 'ui.common.back' : 'ui.hud.enemies')}
    </span>
    <Caption words={t(atPen ? 'ui.common.back' : 'ui.hud.enemies')} />
  </button>
  <span class="labels">
    <Labels practice={play.match.practice} house={play.match.house} stageId={play.match.stageId} />
  </span>
</div>
{#if showingForecast && forecast.shown}
  <ForecastDialog forecast={forecast.shown} onclose={() => (showingForecast = false)} />
{/if}
{#if showingSetup}
  <Dialog title={place} wide onclose={() => (showingSetup = false)}>
    {#if play.match.house}
      <div>
        <HouseChanges house={play.match.house} centred />
        <Handicaps handicaps={play.match.ruleset.handicaps} />
      </div>
    {/if}
    <Setup match={play.match} />
  </Dialog>
{/if}

<style>
  .top {
    position: absolute;
    top: 0.9rem;
    display: grid;
    grid-template: 100% / 1.25fr 1fr 13.5rem 1.15fr 1.1fr;
    align-items: center;
    width: 48rem;
    height: max(var(--touch), 2.6rem);
  }
  .top > * {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    white-space: nowrap;
  }
  .labels {
    position: absolute;
    inset: 100% 0 auto;
    translate: 0 -35%;
    pointer-events: none;
  }
  button {
    height: max(var(--touch), 100%);
  }
  button:enabled:hover,
  [aria-pressed='true'] {
    color: var(--lamp);
  }
  button:disabled {
    opacity: 0.45;
  }
  .top > * > :global(.icon) {
    color: var(--lamp);
    font-size: max(20px, 1.35rem);
  }
  .top .preview > :global(.icon) {
    color: var(--abyss);
  }
  b {
    font-size: max(20px, 1.5rem);
  }
  .setup,
  .preview {
    background: linear-gradient(#ffffff1c 0 0) right / 2px 50% no-repeat;
  }
  .preview {
    background-position: left;
  }
  @media (--phone) {
    .top {
      top: var(--edge);
      grid-template-columns: 44px 66px 96px 80px 44px;
      width: auto;
    }
    .top > button {
      flex-direction: column;
      gap: 1px;
    }
    .wordy {
      display: none;
    }
  }
</style>
