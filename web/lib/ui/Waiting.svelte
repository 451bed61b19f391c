<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Icon from './Icon.svelte';

  const { label }: { label?: string } = $props();
</script>

<p class="panel row loose" role="status"><Icon name="wait" />{label ?? t('ui.common.loading')}</p>

<style>
  p {
    padding: 0.7rem 1.3rem;
    font-size: var(--text-l);
  }
  p :global(.icon) {
    color: var(--lamp);
  }
  @media (prefers-reduced-motion: no-preference) {
    p :global(.icon) {
      animation: turn 1.6s var(--ease-out) infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
