<!-- What is special about a tile, with this stage's numbers. -->
<script lang="ts">
  import { describeFeature, type TileFeature } from '#sim/effects/index.ts';
  import type { StageDef } from '#sim/stage.ts';
  import { t } from '#web/lib/text/wording.ts';
  import FeatureHead from './parts/FeatureHead.svelte';
  import Rules from './parts/Rules.svelte';

  const { stage, features }: { stage: StageDef; features: readonly TileFeature[] } = $props();
</script>

{#each features as feature (feature)}
  <FeatureHead {feature} />
  <Rules heading={t('ui.card.effect')} texts={[describeFeature(stage, feature)]} />
{/each}
