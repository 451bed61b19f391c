<!-- The guide of a first match. Only its buttons take the pointer, so it never holds up play. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { PrivateView } from '#sim/match/index.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { marksPage } from '#web/lib/ui/page-marks.ts';
  import { keyboard } from '#web/lib/ui/keyboard-use.svelte.ts';
  import Arrow from './Arrow.svelte';
  import { withKeys } from './key-steps.ts';
  import { GUIDED_ROUNDS, nextLesson, type Topic } from './lessons.ts';
  import { wantGuide } from './wish.svelte.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const { gesture, focus } = $derived(play.controls);
  const handsBusy = $derived(gesture !== null && gesture.kind !== 'press');
  let read = $state.raw<Topic[]>([]);
  let begun = false;

  const lesson = $derived(
    play.watching || play.away || play.camera === 'pen'
      ? null
      : nextLesson({
          content,
          match: play.match,
          own,
          wheelOpen: gesture?.kind === 'wheel',
          offerShown: own.shop.rewardOffer !== null && !play.offerPutOff,
          read,
        }),
  );

  // Asked for late in a match, it waits for the next one.
  $effect(() => {
    begun ||= lesson !== null;
    if (read.includes('farewell') || (play.match.round > GUIDED_ROUNDS && begun)) wantGuide(false);
  });
</script>

{#if lesson}
  {const { topic, target, toRead } = $derived(lesson)}
  <section
    class={[
      'panel',
      {
        handsBusy,
        underBonds: !play.bondsFolded,
        cardOpen: focus !== null,
        timed: play.secondsLeft !== null,
      },
    ]}
    aria-label={t('learn.guide.title')}
    data-lesson={topic}
    {@attach marksPage('shows-lesson')}
  >
    <p role="status">
      <b>{t(`learn.guide.topic.${topic}`)}</b>
      {word(keyboard.inUse ? withKeys(lesson.text, boundKeys()) : lesson.text)}
    </p>
    <div>
      {#if toRead}
        <Button look="primary" onclick={() => (read = [...read, topic])}>{t('learn.guide.gotIt')}</Button>
      {/if}
      {#if topic !== 'farewell'}
        <Button onclick={() => wantGuide(false)}>{t('learn.guide.skip')}</Button>
      {/if}
    </div>
  </section>
  {#if target && !gesture}<Arrow {target} />{/if}
{/if}

<style>
  /* Over the sea, clear of the bond strip and the board. */
  section {
    position: absolute;
    top: 5.2rem;
    right: 4.6rem;
    display: grid;
    gap: 0.5rem;
    width: 16.5rem;
    padding: 0.6rem 0.7rem 0.7rem;
    border-color: var(--lamp);
    pointer-events: none;
  }
  .timed {
    top: 9.2rem;
  }
  p {
    flex: 1;
    line-height: 1.2;
  }
  b {
    margin-right: 0.2rem;
    color: var(--lamp);
  }
  div {
    display: flex;
    gap: 0.4rem;
    pointer-events: auto;
  }
  /* A drop or a swipe must reach the board beneath. */
  .handsBusy div {
    display: none;
  }
  /* A phone has no room beside the board, so the camera leaves a strip under the top bar. */
  @media (--phone) {
    section,
    .timed {
      top: 50px;
      right: 54px;
      left: 58px;
      display: flex;
      align-items: center;
      gap: 6px;
      width: auto;
      min-height: clamp(27px, 34vh - 75px, 47px);
      padding: 0 0 0 8px;
    }
    p {
      font-size: var(--text-s);
      line-height: 1.1;
    }
    /* Where the strip is lower than a button, they hang below it. */
    div {
      align-items: start;
      align-self: start;
      gap: 2px;
      height: 0;
    }
    .underBonds {
      top: 102px;
    }
    .cardOpen {
      left: 240px;
    }
    :global(body.shows-right-card) .cardOpen {
      right: 240px;
      left: 58px;
    }
  }
</style>
