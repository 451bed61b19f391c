<!-- The stage on the game's own board. Each change bakes its picture again, so it is not painted on. -->
<script lang="ts">
  import type { Board } from '#web/board/types.ts';
  import BoardCanvas from '../playback/BoardCanvas.svelte';
  import type { StageCheck } from './stage-check.ts';

  const { check }: { check: StageCheck } = $props();
  const { stage, routes } = $derived(check);
  let board = $state.raw<Board | null>(null);

  $effect(() => board?.setSetting({ stage, kind: 'normal', side: 'L', omen: null }));
  $effect(() =>
    board?.setPieces({
      ...{ mode: 'watching', board: [], hand: [], temp: [], enemies: [] },
      routes: routes.map(({ tiles }) => tiles),
    }),
  );
</script>

<BoardCanvas bind:board focus="board" />
