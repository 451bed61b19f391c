<!-- The lab's settings and results, or in their place the card of whatever has the focus. -->
<script lang="ts">
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import { rememberFocus } from '#web/lib/ui/focus.ts';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import { t } from '../wording.ts';
  import BattleTab from './editor/BattleTab.svelte';
  import BondsTab from './editor/BondsTab.svelte';
  import FocusPane from './FocusPane.svelte';
  import { getLab, TABS } from './lab-state.svelte.ts';
  import LineupTab from './editor/LineupTab.svelte';
  import ResultsTab from './runs/ResultsTab.svelte';

  const PAGES = { lineup: LineupTab, bonds: BondsTab, battle: BattleTab, results: ResultsTab };

  const lab = getLab();
  const { focus } = $derived(lab.controls);
  const Page = $derived(PAGES[lab.tab]);
  let pages = $state<HTMLElement>();

  /** The card hides the button that opened it, so it takes the keyboard, and gives it back. */
  function takeKeyboard(card: HTMLElement): (() => void) | undefined {
    if (!pages?.contains(document.activeElement)) return;
    const returnFocus = rememberFocus();
    card.focus({ preventScroll: true });
    return returnFocus;
  }
</script>

<aside class="panel" aria-label={t('ui.lab.panel')}>
  <div class="pages" hidden={focus !== null} bind:this={pages}>
    <Tabs label={t('ui.lab.tabs')} tabs={TABS} nameOf={(tab) => t(`ui.lab.tab.${tab}`)} bind:tab={lab.tab} />
    {#key lab.tab}
      <!-- The keyboard scrolls only what has the focus. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="scroll fading-scroll" tabindex="0" aria-label={t(`ui.lab.tab.${lab.tab}`)}>
        <Page />
      </section>
    {/key}
  </div>
  {#if focus}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="scroll fading-scroll" tabindex="0" aria-label={t('ui.card.label')} {@attach takeKeyboard}>
      <FocusPane {focus} />
    </section>
    <CloseButton onclick={() => (lab.controls.focus = null)} />
  {/if}
</aside>

<style>
  aside,
  .pages:not([hidden]) {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  aside {
    position: relative;
    height: 100%;
    padding: 0.25rem;
  }
  aside > :global(button) {
    margin: 0.5rem 0.6rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--button-fill);
    color: var(--text);
  }
  .pages > :global(.tabs) {
    flex: none;
    margin: 0.15rem;
  }
  .pages :global(.tabs label) {
    flex: auto;
    padding: 0;
  }
  .pages :global(.tabs label.chosen) {
    box-shadow: inset 0 -3px 0 var(--lamp);
    color: var(--lamp);
  }
  .scroll {
    min-height: 0;
    gap: 0.55rem;
    padding: 0.45rem 0.45rem 1rem;
    outline-offset: -3px;
  }
  .scroll > :global(*) {
    flex: none;
  }
  .scroll :global(.heading) {
    margin-top: 0.3rem;
  }
  .scroll :global(.pair) {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
  }
  @media (--phone) {
    aside > :global(button) {
      margin: 2px;
    }
  }
</style>
