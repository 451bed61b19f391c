<!-- In a match the cursor also leads into the pen, and down to the shop. -->
<script lang="ts">
  import type { Dir } from '#sim/grid.ts';
  import type { Spot } from '#web/board/types.ts';
  import { pennedKinds, stepInPen, towardsPen } from '#web/lib/input/cursor.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { keyboard } from '#web/lib/ui/keyboard-use.svelte.ts';
  import { focusShop } from '../keyboard.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import Cursor from './Cursor.svelte';

  const play = getPlay();
  // A first purchase lands on the last pad.
  let spot = $state.raw<Spot>({ area: 'hand', idx: play.view.hand.length - 1 });
  let lastUid = Math.max(0, ...play.view.hand.map((piece) => piece?.uid ?? 0));

  // So that Up from the shop leads to what was just bought.
  $effect(() => {
    const idx = play.view.hand.findIndex((piece) => piece && piece.uid > lastUid);
    lastUid = Math.max(lastUid, ...play.view.hand.map((piece) => piece?.uid ?? 0));
    if (idx >= 0 && keyboard.inUse && !document.activeElement?.matches('[data-cursor]'))
      spot = { area: 'hand', idx };
  });

  let penIndex = $state(0);
  const kinds = $derived(pennedKinds(play));

  /** The cursor is in the pen for as long as the camera is. */
  const pen = $derived.by(() => {
    const enemyKey = kinds[penIndex] ?? kinds[0];
    if (play.camera !== 'pen' || !enemyKey) return undefined;
    const place = t('ui.cursor.pen', { n: kinds.indexOf(enemyKey) + 1, kinds: kinds.length });
    const at = play.framing && play.board?.locateEnemy(enemyKey);
    return { enemyKey, place, at, onkey: (dir?: Dir) => keyPen(enemyKey, dir) };
  });

  function keyPen(enemyKey: string, dir?: Dir): void {
    if (!dir) return void (play.controls.focus = { what: 'preview', enemyKey });
    const index = stepInPen(play, kinds.indexOf(enemyKey), dir);
    if (index === null) play.camera = 'board';
    else penIndex = index;
  }

  function onedge(dir: Dir): void {
    if (dir === 'DOWN') focusShop();
    else if (dir === towardsPen(play) && spot.area === 'board' && kinds.length > 0) {
      penIndex = 0;
      play.camera = 'pen';
    }
  }
</script>

<Cursor table={play} bind:spot {pen} {onedge} />
