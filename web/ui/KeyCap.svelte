<script lang="ts">
  import { t } from '#web/text/translator.ts';

  const { name }: { name: string } = $props();
</script>

<kbd>{name === 'Space' ? t('ui.common.spaceKey') : name}</kbd>
