<!-- An operator's role and character. The lines load with the first card that shows one. -->
<script lang="ts" module>
  import { addPart, hasText, t } from '#web/lib/text/translator.ts';

  let loading: Promise<void> | undefined;
  let isLoaded = $state(false);

  /** A card is whole without its line, so a failure only leaves the next card to try again. */
  function loadRoles(): Promise<void> {
    loading ??= addPart('roles').then(
      () => void (isLoaded = true),
      () => (loading = undefined),
    );
    return loading;
  }
</script>

<script lang="ts">
  const { id }: { id: string } = $props();

  void loadRoles();
</script>

{#if isLoaded && hasText(`role.${id}`)}<p data-role={id}>{t(`role.${id}`)}</p>{/if}

<style>
  p {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
