<!-- A line that says what the page is doing, perhaps with the button that ends it. -->
<script lang="ts">
  import type { IconName } from '#web/lib/icons/names.ts';
  import Icon from '#web/lib/ui/Icon.svelte';

  interface Props {
    icon: IconName;
    words: string;
    /** Its words change too often to be read out. */
    quiet?: boolean;
    action?: { label: string; onclick: () => void };
  }

  const { icon, words, quiet = false, action }: Props = $props();
</script>

<div class="pill panel row" role={quiet ? undefined : 'status'}>
  <Icon name={icon} />
  <p>{words}</p>
  {#if action}<button onclick={action.onclick}>{action.label}</button>{/if}
</div>

<style>
  div {
    gap: 0.45rem;
    min-width: 0;
    min-height: 2.4rem;
    padding-left: 0.9rem;
    overflow: hidden;
    border-radius: var(--radius-pill);
    font-size: max(13px, 1.05rem);
  }
  div > :global(.icon) {
    color: var(--sp);
    font-size: 1.3rem;
  }
  p {
    min-width: 0;
    padding-right: 0.9rem;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  button {
    flex: none;
    min-height: max(var(--touch), 2.4rem);
    padding: 0 1.1rem;
    outline-offset: -4px;
    background: var(--button-frost-fill);
  }
  button:hover {
    filter: brightness(1.15);
  }
</style>
