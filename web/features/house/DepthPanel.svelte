<!-- The host picks a depth that this browser has unlocked, and everyone else reads its handicaps. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import { MAX_DEPTH, resolveRuleset } from '#sim/ruleset/index.ts';
  import { unlockedDepth } from '#web/features/statistics/depths.ts';
  import { withHistory, type Outcome } from '#web/features/statistics/store.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import DescribedChoice from '#web/lib/ui/DescribedChoice.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import type { HouseDraft } from './house-draft.svelte.ts';
  import { handicapName, handicapText } from './house-words.ts';

  interface Props {
    room: RoomState;
    isHost: boolean;
    draft: HouseDraft;
    onclose: () => void;
  }

  const { room, isHost, draft, onclose }: Props = $props();
  const { mode, difficulty } = $derived(room);
  const title = $derived(t('ui.house.rule.depth'));
  const handicaps = $derived(
    resolveRuleset(content, { mode, difficulty, house: { ...draft.house, depth: MAX_DEPTH } }).handicaps,
  );
  const { depth } = $derived(draft.house);
  let history = $state.raw<Outcome>();
  const unlocked = $derived(unlockedDepth(history?.matches ?? [], difficulty));
  const names = $derived({ difficulty: t(`ui.difficulty.${difficulty}`) });
  const hint = $derived.by(() => {
    if (!isHost) return t('ui.depth.hostSets');
    if (history?.problem) return word(history.problem);
    if (unlocked >= handicaps.length) return t('ui.depth.allOpen');
    if (unlocked === 0) return t('ui.depth.unlockFirst', names);
    return t('ui.depth.unlockNext', { won: unlocked, next: unlocked + 1 });
  });
  const options = $derived([
    { value: 0, name: t('ui.depth.none'), about: t('ui.depth.usual', names) },
    ...handicaps.map((handicap, index) => ({
      value: index + 1,
      name: t('ui.depth.step', { depth: index + 1, name: handicapName(handicap) }),
      about: handicapText(handicap),
      included: index < depth,
      // A new host may keep what the last one chose.
      locked: index >= Math.max(depth, isHost ? unlocked : 0),
    })),
  ]);

  $effect(() => {
    if (isHost) void withHistory().then((outcome) => (history = outcome));
  });
</script>

<Dialog {title} wide {onclose}>
  {#if isHost && !history}
    <Waiting label={t('ui.common.loading')} />
  {:else}
    <p>{t('ui.depth.about')} <b data-hint>{hint}</b></p>
    <DescribedChoice
      label={title}
      {options}
      value={depth}
      onchange={isHost ? (chosen) => draft.change({ depth: chosen }) : undefined}
    />
  {/if}
</Dialog>

<style>
  b {
    color: var(--lamp);
    font: inherit;
  }
</style>
