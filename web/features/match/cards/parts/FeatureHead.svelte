<script lang="ts">
  import { featureUrl } from '#web/lib/art/features.ts';
  import { wordName } from '#web/lib/text/wording.ts';
  import CardHead from './CardHead.svelte';

  const { feature }: { feature: Parameters<typeof featureUrl>[0] } = $props();
</script>

<CardHead name={wordName('tile', feature)}>
  {#snippet picture()}<img src={featureUrl(feature)} alt="" draggable="false" />{/snippet}
</CardHead>

<style>
  img {
    width: 100%;
  }
</style>
