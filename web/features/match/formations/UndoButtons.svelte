<!-- Once the player has moved something, these take the place of the phase's name in the top bar. -->
<script lang="ts">
  import { UNDO_GLYPHS } from '#web/lib/icons/undo-glyphs.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const KEYS = { undo: 'Control+Z Meta+Z', redo: 'Control+Shift+Z Meta+Shift+Z Control+Y' };
  const { moves } = getPlay();
</script>

<span class="pair">
  {#each ['undo', 'redo'] as const as command (command)}
    <!-- Not `disabled`, which would lose the focus at the last step. -->
    <button
      class={command}
      aria-label={t(`ui.formations.${command}.label`)}
      aria-keyshortcuts={KEYS[command]}
      aria-disabled={!moves.next(command)}
      title={t(`ui.formations.${command}.hint`)}
      onclick={() => moves.go(command)}
    >
      <span class="face row tight">
        <Icon path={UNDO_GLYPHS[command]} /><span class="wordy">{t(`ui.formations.${command}.label`)}</span>
      </span>
    </button>
  {/each}
</span>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px;
  }
  button {
    height: max(var(--touch), 3.1rem);
    padding: 0;
  }
  .face {
    justify-content: center;
    height: 3.1rem;
    padding: 0 0 0.25rem 0.6rem;
    background: linear-gradient(var(--paper) 88%, #c9a46a 0);
    clip-path: polygon(0 50%, 1rem 0, 100% 0, 100% 100%, 1rem 100%);
    color: var(--text-on-paper);
    font-size: max(20px, 1.5rem);
    white-space: nowrap;
  }
  .redo .face {
    flex-direction: row-reverse;
    padding-inline: 0 0.6rem;
    clip-path: polygon(0 0, calc(100% - 1rem) 0, 100% 50%, calc(100% - 1rem) 100%, 0 100%);
  }
  .wordy {
    font-size: 1.15rem;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  [aria-disabled='true'] .face > :global(*) {
    opacity: 0.3;
  }
  @media (--phone) {
    .face {
      height: 32px;
    }
    .wordy {
      display: none;
    }
  }
</style>
