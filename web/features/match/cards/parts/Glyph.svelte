<script lang="ts">
  import type { Profession } from '#sim/content.ts';
  import { glyphSvg } from '#web/lib/art/index.ts';
  import { wordName } from '#web/lib/text/wording.ts';

  const { profession }: { profession: Profession } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup is the art kit's own -->
<span class="glyph" title={wordName('profession', profession)}>{@html glyphSvg(profession)}</span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
