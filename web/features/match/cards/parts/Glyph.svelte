<script lang="ts">
  import type { Profession } from '#sim/content.ts';
  import { nameOf } from '#sim/text.ts';
  import { glyphSvg } from '#web/lib/art/index.ts';
  import { word } from '#web/lib/text/wording.ts';

  const { profession }: { profession: Profession } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup is the art kit's own -->
<span class="glyph" title={word(nameOf('profession', profession))}>{@html glyphSvg(profession)}</span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
