<!-- The side of every tab: an operator's card as the settings make it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import type { OperatorDef } from '#sim/content.ts';
  import { tierFor, type Loadouts } from '#sim/match/index.ts';
  import OperatorCard from '#web/features/match/cards/OperatorCard.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import { previewOf } from './stats.ts';

  interface Props {
    loadouts: Loadouts;
    operator: OperatorDef;
    elite?: boolean;
    everyOption?: boolean;
    children?: Snippet;
  }

  const { loadouts, operator, elite = true, everyOption = false, children }: Props = $props();
  const { choice, stats } = $derived(previewOf(content, loadouts, operator, elite));
</script>

<aside>
  {@render children?.()}
  {#key operator}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article tabindex="0" aria-label={t('ui.card.label')}>
      <OperatorCard tier={tierFor(loadouts, operator)} {choice} {stats} {everyOption} />
    </article>
  {/key}
</aside>

<style>
  aside,
  article {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }
  aside {
    grid-area: card;
  }
  article {
    padding-right: 0.4rem;
    overflow-y: auto;
  }
</style>
