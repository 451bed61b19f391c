<!-- The stage on the game's own board. Each change bakes its picture again, so it is not painted on. -->
<script lang="ts">
  import type { Board } from '#web/board/types.ts';
  import BoardHost from '../playback/BoardCanvas.svelte';
  import type { Survey } from './stage-check.ts';

  const { survey }: { survey: Survey } = $props();
  const { stage, routes } = $derived(survey);
  let board = $state.raw<Board | null>(null);

  $effect(() => board?.setSetting({ stage, kind: 'normal', side: 'L', omen: null }));
  $effect(() =>
    board?.setPieces({
      ...{ mode: 'watching', board: [], hand: [], temp: [], enemies: [] },
      routes: routes.map(({ tiles }) => tiles),
    }),
  );
</script>

<BoardHost bind:board focus="board" />
