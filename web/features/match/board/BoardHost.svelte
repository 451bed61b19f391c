<!-- Loads the renderer and holds its canvas, which covers the screen. Other attributes go to the container. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import type { Board } from '#web/board/types.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import { marksPage } from '#web/lib/ui/page-marks.ts';
  import { withoutClickAfterTouch } from './pointer.ts';

  let { board = $bindable(), ...attributes }: HTMLAttributes<HTMLDivElement> & { board: Board | null } =
    $props();
  const options = $derived({ damageNumbers: settings.damageNumbers, quality: settings.quality });
  let container: HTMLDivElement;
  let failed = $state(false);
  /** The owner may take `board` away for a while, to lend it. */
  let hasLoaded = $state(false);

  onMount(() => {
    let mounted = true;
    let created: Board | undefined;
    const parent = container;
    import('#web/board/index.ts')
      .then(({ createBoard }) => createBoard(parent, options))
      .then(
        (fresh) => (mounted ? (board = created = fresh) : fresh.destroy()),
        (error: unknown) => {
          console.error(error);
          failed = true;
        },
      );
    return () => {
      mounted = false;
      created?.destroy();
    };
  });

  $effect(() => board?.setOptions(options));
  $effect(() => void (hasLoaded ||= board !== null));
</script>

<div
  class="host"
  role="application"
  aria-label={t('ui.hud.board')}
  bind:this={container}
  {...attributes}
  {@attach withoutClickAfterTouch}
  {@attach board && marksPage('shows-board')}
></div>
{#if failed}
  <LoadFailed />
{:else if !hasLoaded}
  <div class="waiting middle"><Waiting /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
  }
  .host {
    pointer-events: auto;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
</style>
