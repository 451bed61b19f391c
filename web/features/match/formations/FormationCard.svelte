<!-- One formation: how much of it fits now, and what can be done with it. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { arranged, type Holdings } from '#sim/match/index.ts';
  import { text } from '#sim/text.ts';
  import { commit } from '#web/lib/input/controls.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { changeNotes, leftOutNotes } from './fit-notes.ts';
  import { fitFormation } from './fit.ts';
  import type { Formation } from './formation.ts';
  import FormationMap from './FormationMap.svelte';

  interface Props {
    formation: Formation;
    own: Holdings;
    onapplied: () => void;
    onrename: () => void;
    /** Absent while the board is empty. */
    onoverwrite?: () => void;
    ondelete: () => void;
  }

  const { formation, own, onapplied, onrename, onoverwrite, ondelete }: Props = $props();
  const play = getPlay();
  const { name, posts } = $derived(formation);
  const fit = $derived(fitFormation(posts, own, play.ground));
  const left = $derived(leftOutNotes(content, fit));
  const tally = $derived({ name, placed: fit.filled.length, total: posts.length });
  const isInPlace = $derived(tally.placed > 0 && arranged(own, fit.arrangement, play.ground) === 'ALREADY');

  function apply(): void {
    const intent = { t: 'g.arrange', ...fit.arrangement } as const;
    // Worded first, since the fit follows the board.
    const report = text(left.length > 0 ? 'ui.formations.partly' : 'ui.formations.applied', {
      ...tally,
      left,
    });
    if (!play.refusalOf(intent)) toasts.show('info', report);
    commit(play.controls, play, intent);
    onapplied();
  }
</script>

<li class="well" data-formation={name}>
  <FormationMap {fit} ground={play.ground} mirrored={play.mirrored} />
  <div class="about stack tight">
    <h3 class="row loose">
      <bdi class="one-line">{name}</bdi>
      <span class={left.length > 0 ? 'problem' : 'soft'}>{t('ui.formations.fits', tally)}</span>
    </h3>
    {#each left as note (note.key)}<p class="small-print problem">{word(note)}</p>{/each}
    {#each changeNotes(content, fit) as note (note.key)}<p class="small-print">{word(note)}</p>{/each}
  </div>
  <div class="actions row">
    <Button look="primary" disabled={!play.canAct || tally.placed === 0 || isInPlace} onclick={apply}>
      {t(isInPlace ? 'ui.formations.inPlace' : 'ui.formations.apply')}<span class="unseen">{` ${name}`}</span>
    </Button>
    <Button onclick={onrename}>{t('ui.formations.rename')}<span class="unseen">{` ${name}`}</span></Button>
    <Button disabled={!onoverwrite} onclick={onoverwrite}>
      {t('ui.formations.overwrite')}<span class="unseen">{` ${name}`}</span>
    </Button>
    <IconButton icon="destroy" label={t('ui.formations.deleteNamed', { name })} onclick={ondelete} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    gap: 0.4rem 0.9rem;
    padding: 0.6rem;
    isolation: isolate;
  }
  li > :global(.map) {
    grid-row: span 2;
    align-self: center;
  }
  .about {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  h3 {
    justify-content: space-between;
    font: 700 var(--text-l) / 1.3 var(--font-ui);
  }
  h3 span {
    flex: none;
    font-size: var(--text-m);
  }
  .small-print.problem {
    color: var(--warn);
  }
  .actions {
    flex-wrap: wrap;
  }
  .actions > :global(:first-child) {
    flex: 1;
  }
</style>
