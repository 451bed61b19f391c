<!-- The right edge: lasting effects and, in battle, DP. -->
<script lang="ts">
  import { t, word } from '#web/text/wording.ts';
  import Icon from '#web/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { effectIcon } from './effect-icon.ts';

  const play = getPlay();
  const dp = $derived(play.readout?.dp[play.view.playerId]);
</script>

<div class="edge">
  {#each play.view.effects as effect, index (index)}
    <button
      class="panel"
      aria-label={word(effect.name)}
      title={word(effect.name)}
      onclick={() => play.toggleFocus({ what: 'effect', id: effect.id })}
    >
      <Icon path={effectIcon(effect)} />
      {#if effect.counter !== undefined}<b class="counter">{effect.counter}</b>{/if}
    </button>
  {/each}
  {#if dp !== undefined}
    <div class="dp panel" title={t('ui.hud.dpHint')}>
      <Icon name="dp" /><b>{Math.floor(dp)}</b><small>{t('ui.hud.dp')}</small>
    </div>
  {/if}
</div>

<style>
  .edge {
    position: absolute;
    top: 28%;
    right: var(--edge);
    display: flex;
    flex-flow: column wrap-reverse;
    align-items: start;
    gap: 0.5rem;
    max-height: 38%;
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    width: max(var(--touch), 2.7rem);
    height: max(var(--touch), 2.7rem);
    color: var(--lamp);
    font-size: max(24px, 1.6rem);
  }
  .counter {
    position: absolute;
    right: -4px;
    bottom: -4px;
    padding: 1px 0.25rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-s);
  }
  .dp {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    width: max(44px, 3.8rem);
    padding: 0.6rem 0;
  }
  .dp :global(.icon) {
    color: var(--sp);
    font-size: 1.4rem;
  }
  .dp b {
    font-size: 2.1rem;
  }
  @media (height < 560px) {
    .edge {
      top: 56px;
      max-height: calc(100% - 220px);
    }
  }
</style>
