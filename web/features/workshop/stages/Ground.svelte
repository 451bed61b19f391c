<!-- Part of a stage from above, inside an `<svg>` in which a tile's centre is at (col, -row). -->
<script lang="ts">
  import { inRect, tilesOf, type Rect, type Tile } from '#sim/grid.ts';
  import { layoutOf, tileKindAt, type StageDef } from '#sim/stage.ts';
  import { pictureUrl, type PictureName } from './tile-pictures.ts';

  const { stage, rect }: { stage: StageDef; rect: Rect } = $props();
  const { crates, blowers, windy } = $derived(layoutOf(stage));
  const shown = (tiles: readonly Tile[]): Tile[] => tiles.filter(({ row, col }) => inRect(rect, row, col));
</script>

{#snippet picture(name: PictureName, { row, col }: Tile, size = 1)}
  <image href={pictureUrl(name)} x={col - size / 2} y={-row - size / 2} width={size} height={size} />
{/snippet}

{#each tilesOf(rect) as tile, index (index)}{@render picture(tileKindAt(stage, tile), tile)}{/each}
{#each shown(windy) as tile, index (index)}{@render picture('gust', tile)}{/each}
{#each shown(crates) as tile, index (index)}{@render picture('crate', tile, 0.86)}{/each}
{#each blowers.filter(({ row, col }) => inRect(rect, row - 1, col)) as tile, index (index)}
  {@render picture('blower', tile)}
{/each}
