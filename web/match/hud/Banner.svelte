<!-- Announces each phase, and what a round cost. It blocks nothing. -->
<script lang="ts">
  import { nameOf } from '#sim/text.ts';
  import { t, word } from '#web/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';

  interface Words {
    title: string;
    line: string;
    tone: 'plain' | 'good' | 'bad';
  }

  const play = getPlay();
  const { phase, round, lastRound, bossId, stageId } = $derived(play.match);

  /** Null on a page that was opened after the battle. */
  let lpBeforeSettling = $state<number | null>(null);
  $effect(() => {
    if (phase !== 'SETTLE') lpBeforeSettling = play.lp;
  });

  const words = $derived.by((): Words | null => {
    const leader = word(nameOf('enemy', bossId));
    switch (phase) {
      case 'BATTLE_CHECK':
        return { title: word(nameOf('stage', stageId)), line: t('ui.banner.begin'), tone: 'plain' };
      case 'ROUND_START': {
        const line = t(round < lastRound ? 'ui.banner.wavesLeft' : 'ui.banner.leaderNext', {
          count: lastRound - round,
          leader,
        });
        return { title: t('ui.banner.round', { round }), line, tone: 'plain' };
      }
      case 'COMBAT':
        return { title: t('ui.banner.battle'), line: t('ui.banner.hold'), tone: 'plain' };
      case 'FINAL_ASSAULT':
        return { title: t('ui.banner.finalAssault'), line: leader, tone: 'bad' };
      case 'SETTLE': {
        if (lpBeforeSettling === null) return null;
        const lost = lpBeforeSettling - play.lp;
        return lost > 0
          ? { title: t('ui.banner.breached'), line: t('ui.banner.lost', { lost, lp: play.lp }), tone: 'bad' }
          : { title: t('ui.banner.held'), line: t('ui.banner.unharmed'), tone: 'good' };
      }
      default:
        return null;
    }
  });
</script>

<div class="place" role="status">
  {#key phase}
    {#if words}
      <div class={['banner', words.tone, { passing: phase === 'COMBAT' || phase === 'FINAL_ASSAULT' }]}>
        <h2>{words.title}</h2>
        <p>{words.line}</p>
      </div>
    {/if}
  {/key}
</div>

<style>
  .place {
    position: absolute;
    top: 30%;
    width: min(56rem, 100%);
    pointer-events: none;
  }
  .banner {
    --tone: var(--lamp);
    --rule: linear-gradient(90deg, #0000, var(--tone) 30% 70%, #0000);
    padding: 0.7rem 0 1rem;
    background:
      var(--rule) top / 100% 2px no-repeat,
      var(--rule) bottom / 100% 2px no-repeat,
      linear-gradient(90deg, #0000, #0d1126e8 25% 75%, #0000);
    text-align: center;
    animation: open var(--time-panel) var(--ease-out);
  }
  /* Above the field, where the fighting has begun. */
  .passing {
    translate: 0 -13vh;
    animation:
      open var(--time-panel) var(--ease-out),
      pass 0.3s 1.1s forwards;
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--bad);
  }
  h2 {
    color: var(--tone);
    font-size: var(--text-banner);
  }
  p {
    font-size: var(--text-l);
  }
  @keyframes open {
    from {
      opacity: 0;
      scale: 1.4 0.4;
    }
  }
  @keyframes pass {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
