<!-- The host chooses the format here, and everyone else reads what each is. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import { FORMATS, leaderRoundOf, resolveRuleset, usualMinutes } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import DescribedChoice from '#web/lib/ui/DescribedChoice.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import type { HouseDraft } from './house-draft.svelte.ts';

  interface Props {
    room: RoomState;
    isHost: boolean;
    draft: HouseDraft;
    onclose: () => void;
  }

  const { room, isHost, draft, onclose }: Props = $props();
  const { mode, difficulty } = $derived(room);
  const players = $derived(room.seats.filter((member) => member !== null).length);
  const options = $derived(
    FORMATS.map((format) => {
      const ruleset = resolveRuleset(content, { mode, difficulty, house: { ...draft.house, format } });
      const facts = { rounds: leaderRoundOf(ruleset), ...ruleset.ownOffers, ...ruleset.speedUp };
      return {
        value: format,
        name: t('ui.format.option', {
          name: t(`ui.room.format.${format}`),
          minutes: usualMinutes(ruleset, players),
        }),
        about: t(`ui.format.${mode}.${ruleset.ownOffers ? 'ownOffers' : 'inTurn'}`, facts),
      };
    }),
  );
</script>

<Dialog title={t('ui.format.title')} wide {onclose}>
  <p>{t(isHost ? 'ui.format.about' : 'ui.format.hostSets')}</p>
  <DescribedChoice
    label={t('ui.format.title')}
    {options}
    value={draft.house.format}
    onchange={isHost ? (format) => draft.change({ format }) : undefined}
  />
</Dialog>
