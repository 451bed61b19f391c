<script lang="ts">
  import { content } from '#data/index.ts';
  import { byDeployOrder } from '#sim/grid.ts';
  import { bodyIdOf, fielded, loadoutOfPiece, nameOfSource, piecesIn, wornBy } from '#sim/match/index.ts';
  import { nameOf, text } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import { nameOfPiece, pieceName } from '#web/features/match/cards/parts/names.ts';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, wordName } from '#web/features/workshop/wording.ts';
  import FighterList from '../runs/FighterList.svelte';
  import { GLYPHS } from '../glyphs.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { withOperator, withPlayer } from '../scenario/lineup.ts';
  import ListRow from '../ListRow.svelte';
  import Picker from './Picker.svelte';
  import { MOST_OPERATORS } from '../scenario/pieces.ts';
  import PlayerChoice from './PlayerChoice.svelte';

  const lab = getLab();
  const { player, view, playback } = $derived(lab);
  const operators = $derived(fielded(view).toSorted(byDeployOrder));
  const carried = $derived(
    view.playerEffects.flatMap(({ source }) =>
      source.kind === 'bounty' ? [] : nameOfSource(content, source),
    ),
  );
  /** The others act only in prep. */
  const strategies = $derived(
    [...content.strategies.values()]
      .filter(({ id, effects }) => id === player.bandId || effects.some(({ phase }) => phase === 'battle'))
      .map(({ id }) => ({ value: id, name: wordName('strategy', id) })),
  );
  let picking = $state(false);

  function add(id: string): void {
    const spec = withOperator(lab.lineup, id);
    if (spec) lab.edit(spec);
    else toasts.show('warn', text('ui.lab.lineup.noTile', { name: nameOf('operator', id) }));
  }
</script>

<PlayerChoice />
{#if playback}
  <FighterList {playback} />
{:else}
  <Button disabled={operators.length >= MOST_OPERATORS} onclick={() => (picking = true)}>
    <Icon path={GLYPHS.plus} />{t('ui.lab.lineup.add', { placed: operators.length, most: MOST_OPERATORS })}
  </Button>
  {#each operators as piece (piece.uid)}
    {const skill = $derived(loadoutOfPiece(content, piece).skill)}
    <ListRow
      name={nameOfPiece(piece)}
      line={skill ? wordName('skill', skill.id) : ''}
      onclick={() => (lab.controls.focus = { what: 'piece', uid: piece.uid })}
    >
      {#snippet picture()}
        <Picture kind="chess" id={bodyIdOf(piece)} tier={piece.tier} golden={piece.golden} crop="face" />
      {/snippet}
      {#each wornBy(piece) as { uid, id, golden } (uid)}
        <span class={{ golden }} title={pieceName('item', id, golden)}>
          <Icon path={iconPath('item', id)} />
        </span>
      {/each}
    </ListRow>
  {/each}
  <p class="small-print">{t(operators.length > 0 ? 'ui.lab.lineup.hint' : 'ui.lab.lineup.empty')}</p>
  {#if piecesIn(view.hand).length > 0}<p class="small-print">{t('ui.lab.lineup.summons')}</p>{/if}
  <Select
    captioned
    label={t('ui.lab.lineup.strategy')}
    options={[{ value: '', name: t('ui.lab.lineup.noStrategy') }, ...strategies]}
    value={player.bandId ?? ''}
    onchange={(id) => lab.edit(withPlayer(lab.lineup, { ...player, bandId: id || null }))}
  />
  {#if carried.length > 0}<p class="small-print">{t('ui.lab.lineup.carried', { names: carried })}</p>{/if}
{/if}
{#if picking}<Picker kind="operator" onpick={add} onclose={() => (picking = false)} />{/if}

<style>
  span {
    display: flex;
    color: var(--text-soft);
    font-size: 1.4rem;
  }
  .golden {
    color: var(--elite);
  }
  .golden::after {
    content: '+';
    font: 800 0.8em / 0.7 var(--font-ui);
  }
</style>
