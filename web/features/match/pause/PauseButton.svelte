<!-- A team's pause, with the player's pauses left. In a pause the same button and key go on. -->
<script lang="ts">
  import { isSpareKey, SPARE_KEYS } from '#web/lib/input/hotkeys.ts';
  import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { keysAreTaken } from '#web/lib/ui/floating.ts';
  import { playerIn } from '../shown.ts';

  /** A press so soon after a pause has ended was meant to go on, and must not cost a pause. */
  const LATE_PRESS_MS = 700;
  const { session }: { session: Session } = $props();
  const { publicView: match, playerId } = $derived(session);
  const left = $derived(match?.pausesLeft?.[playerId]);
  const isOffered = $derived(
    left !== undefined && match && (match.paused || playerIn(match, playerId)?.alive),
  );
  const paused = $derived(match?.paused);
  let endedAt = -Infinity;

  $effect(() => {
    if (paused) return () => (endedAt = performance.now());
  });

  function toggle(): void {
    const isLate = !paused && performance.now() - endedAt < LATE_PRESS_MS;
    if (!isLate) void session.ask({ t: 'g.pause', on: !paused });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isOffered || keysAreTaken()) return;
    if (isSpareKey(event, SPARE_KEYS.pause, boundKeys())) toggle();
  }
</script>

<svelte:window {onkeydown} />

{#if isOffered}
  <Button
    size="square"
    captioned
    look={match?.paused ? 'frost' : 'plain'}
    aria-label={match?.paused ? t('ui.pause.goOn') : t('ui.pause.button', { left: left ?? 0 })}
    aria-keyshortcuts={SPARE_KEYS.pause}
    onclick={toggle}
  >
    {#if match?.paused}
      <span><Icon name="play" />{t('ui.pause.goOn')}</span>
    {:else}
      <Icon name="pause" /><Caption words={t('ui.hud.pause')} /><b>{left}</b>
    {/if}
  </Button>
{/if}

<style>
  span {
    display: grid;
    justify-items: center;
    gap: 2px;
    font-size: var(--text-xs);
  }
  b {
    position: absolute;
    top: -2px;
    right: -4px;
    padding: 1px 0.25rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-s);
  }
</style>
