<!-- The player's wish for the speed of battles. Each press asks for the next. It shows a speed-up too. -->
<script lang="ts">
  import { BATTLE_SPEEDS } from '#protocol/constants.ts';
  import { text } from '#sim/text.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import { playerIn } from '#web/features/match/shown.ts';

  const play = getPlay();
  const { session } = play;
  const seats = $derived((session.room?.seats ?? []).filter((seat) => seat !== null));
  const wish = $derived(
    seats.find(({ playerId }) => playerId === session.playerId)?.speed ?? BATTLE_SPEEDS[0],
  );
  const spedUpTo = $derived.by(() => {
    const { readout, match } = play;
    const speed = match.ruleset.speedUp?.speed ?? 0;
    const isWaitedFor = readout?.done === false && match.fields.some(({ live }) => !live);
    return isWaitedFor && speed > wish && readout.speed >= speed ? speed : null;
  });
  const label = $derived(
    spedUpTo ? t('ui.format.spedUp', { speed: spedUpTo, wish }) : t('ui.speed.label', { speed: wish }),
  );

  async function wishNext(): Promise<void> {
    const speed = BATTLE_SPEEDS.find((faster) => faster > wish) ?? BATTLE_SPEEDS[0];
    const others = seats.filter(({ playerId, isBot, connected }) => {
      return playerId !== session.playerId && !isBot && connected && playerIn(play.match, playerId)?.alive;
    });
    if (!(await session.ask({ t: 'g.speed', speed })) || others.length === 0) return;
    const slower = others.filter((other) => other.speed < speed).length;
    toasts.show('info', text(slower > 0 ? 'ui.speed.outvoted' : 'ui.speed.agreed', { speed, count: slower }));
  }
</script>

<Button size="square" look={spedUpTo ? 'frost' : 'plain'} aria-label={label} onclick={wishNext}>
  <span><Icon name="speed" />{t('ui.speed.times', { speed: spedUpTo ?? wish })}</span>
</Button>

<style>
  span {
    display: grid;
    justify-items: center;
    font-size: max(14px, 1rem);
  }
</style>
