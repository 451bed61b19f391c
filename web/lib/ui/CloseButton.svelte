<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';

  const { onclick, label }: { onclick: () => void; label?: string } = $props();
</script>

<button class="middle" type="button" aria-label={label ?? t('ui.common.close')} {onclick}>
  <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 2l8 8m0-8l-8 8" /></svg>
</button>

<style>
  button {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    width: max(var(--touch), 2.4rem);
    height: max(var(--touch), 2.4rem);
    color: var(--text-soft);
    outline-offset: -6px;
  }
  button:hover {
    color: var(--text);
  }
  svg {
    width: 1rem;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
