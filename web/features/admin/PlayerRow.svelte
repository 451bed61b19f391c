<!-- A player's name, with what the host can do about them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    desk: Desk;
    name: string;
    /** Null for a client that sent no key. */
    tag: string | null;
    children?: Snippet;
  }

  const { desk, name, tag, children }: Props = $props();
  const isBlocked = $derived(desk.overview?.blocks.some((block) => block.tag === tag));
</script>

<li class="row">
  <span><bdi>{name}</bdi></span>
  {@render children?.()}
  {#if tag === null}
    <p class="small-print">{t('admin.blocks.keyless')}</p>
  {:else}
    <Button
      aria-label={t(isBlocked ? 'admin.blocks.unblockName' : 'admin.blocks.blockName', { name })}
      onclick={() => (isBlocked ? desk.unblock({ tag, name }) : desk.block({ tag, name }))}
    >
      {t(isBlocked ? 'admin.blocks.unblock' : 'admin.blocks.block')}
    </Button>
  {/if}
</li>

<style>
  span {
    flex: auto;
    font-size: var(--text-l);
    line-height: 1.3;
  }
</style>
