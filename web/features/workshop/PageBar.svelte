<!-- The top of each workshop page: the way back to the game, the other pages, and the page's own tools. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { leaveWorkshop, linkTo, WORKSHOP_PAGES, type WorkshopPage } from '#web/lib/state/route.svelte.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { t } from './wording.ts';

  const { page, children }: { page: WorkshopPage; children?: Snippet } = $props();
</script>

<header class="row">
  <IconButton icon="exit" label={t('ui.workshop.leave')} onclick={leaveWorkshop} />
  <h1 class="unseen">{t(`ui.pages.${page}`)}</h1>
  <nav class="well row" aria-label={t('ui.pages.all')}>
    {#each WORKSHOP_PAGES as each (each)}
      <a href={linkTo(each)} aria-current={each === page ? 'page' : undefined}>{t(`ui.pages.${each}`)}</a>
    {/each}
  </nav>
  <div class="row">{@render children?.()}</div>
</header>

<style>
  header,
  nav,
  div {
    min-width: 0;
  }
  nav {
    flex: none;
    gap: 0;
  }
  div {
    flex: auto;
    justify-content: end;
  }
  a {
    display: grid;
    place-items: center;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.6rem);
    padding: 0 0.9rem;
    border-radius: var(--radius-m);
    color: var(--text-soft);
    font-weight: 600;
    text-decoration: none;
  }
  a[aria-current] {
    background: var(--night-600);
    box-shadow: inset 0 -3px 0 var(--lamp);
    color: var(--lamp);
  }
</style>
