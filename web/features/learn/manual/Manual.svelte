<!-- How to play, a page at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { guideIsWanted, wantGuide } from '../guide/wish.svelte.ts';
  import FacingPicture from './FacingPicture.svelte';
  import KeysPicture from './KeysPicture.svelte';
  import { pagesOf } from './pages.ts';
  import StepsPicture from './StepsPicture.svelte';

  /** The children stand at the foot of every page. */
  const { children }: { children: Snippet } = $props();
  const pages = pagesOf(content);
  const group = $props.id();
  let page = $state.raw(pages[0]);
</script>

<div class="manual">
  <div class="contents stack tight" role="radiogroup" aria-label={t('learn.manual.pages')}>
    {#each pages as each (each.id)}
      <label class={['well row', { chosen: each === page }]}>
        <input
          class="cover"
          type="radio"
          name={group}
          checked={each === page}
          onchange={() => (page = each)}
        />
        <Icon name={each.icon} />{t(keyFromData(`learn.manual.page.${each.id}`))}
      </label>
    {/each}
  </div>
  {#if page}
    {const { id, picture, topics } = $derived(page)}
    <div class="page" data-page={id}>
      <figure class="well">
        {#if picture === 'keys'}<KeysPicture />
        {:else if Array.isArray(picture)}<StepsPicture groups={picture} />
        {:else}<FacingPicture {...picture} />{/if}
      </figure>
      <div class="topics">
        {#each topics as topic (topic)}
          <section>
            <h3>{t(keyFromData(`learn.manual.topic.${topic}.title`))}</h3>
            <p>{t(keyFromData(`learn.manual.topic.${topic}.body`), promises())}</p>
          </section>
        {/each}
      </div>
      <footer>
        {@render children()}
        <Button aria-pressed={guideIsWanted()} onclick={() => wantGuide(!guideIsWanted())}>
          <Icon name={guideIsWanted() ? 'check' : 'play'} />{t('learn.guide.again')}
        </Button>
      </footer>
    </div>
  {/if}
</div>

<style>
  .manual {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  label {
    position: relative;
    gap: 0.5rem;
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.9rem 0 0.7rem;
    color: var(--text-soft);
    white-space: nowrap;
  }
  label.chosen {
    box-shadow: inset 0 0 0 2px var(--lamp);
    color: var(--lamp);
    font-weight: 800;
  }
  .page {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.9rem;
    min-height: 100%;
  }
  figure {
    --token: 5.8rem;
    display: grid;
    place-items: center;
    min-height: calc(var(--token) * 2.3);
    padding: 0.4rem;
    background: radial-gradient(at 50% 100%, #17476a, var(--well-fill) 80%);
  }
  .topics {
    display: flex;
    gap: 1.2rem;
  }
  section {
    flex: 1;
  }
  h3 {
    margin-bottom: 0.4rem;
    font-size: 1.5rem;
  }
  p {
    color: var(--text-soft);
    font-size: calc(var(--text-m) * 1.12);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5rem;
  }
  @media (--phone) {
    .manual,
    .page,
    .topics {
      gap: 8px;
    }
    .contents {
      grid-template-columns: auto auto;
    }
    label {
      gap: 4px;
      padding: 0 6px;
    }
    figure {
      --token: 44px;
    }
    p {
      font-size: var(--text-m);
    }
  }
</style>
