<!-- Leaves the field in view, since a pause is for reading units' cards. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';

  /** A team's pause has a notice of its own. */
  const { worded }: { worded: boolean } = $props();
</script>

<div role="status">
  {#if worded}<p class="panel row"><Icon name="pause" />{t('ui.hud.paused')}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    display: grid;
    place-items: end center;
    padding-bottom: 15vh;
    box-shadow: inset 0 0 8rem 2rem #0d1126;
    pointer-events: none;
  }
  p {
    gap: 0.5rem;
    padding: 0.1rem 1.4rem 0.3rem;
    color: var(--lamp);
    font: 700 2rem / 1.3 var(--font-display);
  }
  p :global(.icon) {
    font-size: 1.4rem;
  }
</style>
