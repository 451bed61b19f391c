<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
</script>

<div>
  <Icon name="phone" />
  <p>{t('ui.hud.rotate')}</p>
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    display: none;
    place-content: center;
    justify-items: center;
    gap: 16px;
    padding: 24px;
    background: var(--night-900);
    font-size: 20px;
    text-align: center;
  }
  div :global(.icon) {
    color: var(--lamp);
    font-size: 96px;
    rotate: 90deg;
  }
  @media (orientation: portrait) and (width < 860px) {
    div {
      display: grid;
    }
  }
</style>
