<!-- Talk stands apart from the screens, so that a line that is being typed outlasts a change of phase. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
  import { isSpareKey, SPARE_KEYS } from '#web/lib/input/hotkeys.ts';
  import { currentRoute } from '#web/lib/state/route.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { focusIsLost } from '#web/lib/ui/focus.ts';
  import LineText from './LineText.svelte';
  import RecentLines from './RecentLines.svelte';
  import TalkPanel, { type TalkTab } from './TalkPanel.svelte';

  const { session }: { session: Session } = $props();
  const { talk } = $derived(session);
  let draft = $state('');
  let tab = $state<TalkTab>('chat');
  let panel = $state<TalkPanel>();

  function opensTalk(event: KeyboardEvent): boolean {
    // On a control, or on the wheel, Enter is taken.
    const isIdle = focusIsLost() || document.activeElement?.matches('h1');
    if (event.key === 'Enter') return !!isIdle && !event.repeat && !document.querySelector('.wheel');
    const isTyping = event.target instanceof Element && event.target.matches('.text-field, textarea');
    return !isTyping && isSpareKey(event, SPARE_KEYS.talk, boundKeys());
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.isComposing || currentRoute() || document.querySelector('dialog[open]')) return;
    if (talk.open && event.key === 'Escape') {
      event.stopPropagation();
      talk.open = false;
    } else if (opensTalk(event)) {
      event.preventDefault();
      tab = 'chat';
      talk.open = true;
      await tick();
      panel?.focusField();
    }
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if talk.open}<TalkPanel {session} bind:draft bind:tab bind:this={panel} />{/if}
<!-- Over a board they join its news instead. -->
{#if !talk.reveal}<div class="recent"><RecentLines {session} most={1} /></div>{/if}
<div class="unseen" role="log">
  {#each talk.recent.filter(({ playerId }) => playerId !== session.playerId) as line (line)}
    <p><LineText {line} {session} /></p>
  {/each}
</div>

<style>
  .recent {
    --rows: 1;
    --width: 100%;
    position: fixed;
    bottom: calc(var(--edge) + env(safe-area-inset-bottom));
    left: calc(2.5 * var(--edge) + 3 * max(var(--touch), 2.7rem) + env(safe-area-inset-left));
    max-width: 50vw;
    pointer-events: none;
  }
  @media (--phone) {
    .recent {
      bottom: calc(54px + env(safe-area-inset-bottom));
      left: calc(var(--edge) + env(safe-area-inset-left));
      max-width: 92px;
    }
  }
</style>
