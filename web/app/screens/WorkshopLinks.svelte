<script lang="ts">
  import { linkTo, WORKSHOP_PAGES } from '#web/lib/state/route.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
</script>

<nav aria-label={t('ui.pages.all')}>
  {#each WORKSHOP_PAGES as page (page)}<a href={linkTo(page)}>{t(`ui.pages.${page}`)}</a>{/each}
</nav>

<style>
  nav {
    position: absolute;
    top: var(--edge);
    left: var(--edge);
    display: flex;
    gap: 0.4rem;
  }
  a {
    display: grid;
    place-items: center;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.5rem);
    padding: 0 1rem 3px;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--button-fill);
    box-shadow: var(--button-shadow);
    color: inherit;
    font-size: max(var(--text-m), 1.05rem);
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.15);
  }
  @media (--phone) {
    nav {
      flex-direction: column;
    }
  }
</style>
