<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';

  const { name }: { name: string } = $props();
</script>

<!-- Drawn by the style sheet, since a hint is no part of the words of the button that it is on. -->
<kbd data-key={name === 'Space' ? t('ui.common.spaceKey') : name}></kbd>

<style>
  kbd::before {
    content: attr(data-key);
  }
</style>
