<!-- Pings whatever the open card is about. It lies on the card's picture, since a phone has no row to spare. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { focusTarget } from './targets.ts';

  const play = getPlay();
  const target = $derived(play.canPing ? focusTarget(play, play.controls.focus) : null);
  const label = $derived(t('ui.talk.ping'));
</script>

{#if target}
  <button aria-label={label} title={label} onclick={() => play.session.ask({ t: 'g.ping', target })}>
    <span class="middle"><Icon name="ping" /></span>
  </button>
{/if}

<style>
  button {
    position: absolute;
    top: 6.5rem;
    left: 0.15rem;
    display: grid;
    place-items: end start;
    min-width: var(--touch);
    min-height: var(--touch);
    outline-offset: -2px;
    translate: 0 -100%;
  }
  span {
    width: max(28px, 2.1rem);
    aspect-ratio: 1;
    border: var(--panel-border);
    border-radius: 50%;
    background: var(--button-primary-fill);
    color: var(--ink);
    font-size: max(18px, 1.35rem);
  }
  button:active {
    filter: brightness(0.8);
  }
</style>
