<!-- An operator's role and character. -->
<script lang="ts">
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { hasText } from '#web/lib/text/translator.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { id }: { id: string } = $props();
</script>

{#if hasText(`role.${id}`)}<p data-role={id}>{t(keyFromData(`role.${id}`))}</p>{/if}

<style>
  p {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
