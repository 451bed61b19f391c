<!-- Keeps the sound in step with the settings, the page's visibility, the phase and refusals. -->
<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { sound } from './sound.svelte.ts';
  import { tuneFor } from './tune-choice.ts';

  const { session }: { session: Session | null } = $props();
  let visibility = $state(document.visibilityState);
  let lastToastId = -1;

  const tune = $derived(tuneFor(session?.result ? 'RESULT' : (session?.publicView?.phase ?? 'LOBBY')));
  const verdict = $derived(session?.result && (session.result.victory ? 'victory' : 'defeat'));

  function unlock(): void {
    // Esc, for one, is a key but no gesture. Older browsers cannot tell.
    if (!settings.muted && navigator.userActivation?.hasBeenActive !== false) void sound.unlock();
  }

  $effect(() => {
    const { music, effects, muted } = settings;
    sound.speakers?.follow({ music, effects, tune, audible: !muted && visibility === 'visible' });
  });

  $effect(() => {
    if (verdict) sound.play(verdict);
  });

  $effect(() => {
    const toast = toasts.shown.at(-1);
    if (!toast || toast.id <= lastToastId) return;
    lastToastId = toast.id;
    if (toast.kind === 'warn') sound.play('refusal');
  });
</script>

<svelte:window onpointerupcapture={unlock} onkeydowncapture={unlock} onchange={unlock} />
<svelte:document onvisibilitychange={() => (visibility = document.visibilityState)} />
