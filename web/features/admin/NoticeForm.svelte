<script lang="ts">
  import { ADMIN_LIMITS, noticeRequest } from '#protocol/admin.ts';
  import { LIMITS } from '#protocol/constants.ts';
  import type { SiteNotice } from '#protocol/site-notice.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { wordTime } from './times.ts';

  const { desk, notice }: { desk: Desk; notice: SiteNotice | null } = $props();
  let typed = $state('');
  let tried = $state(false);
  const line = $derived(noticeRequest.safeParse({ text: typed }).data?.text);
  const isInvalid = $derived(tried && line === undefined);

  async function post(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    tried = line === undefined;
    if (line !== undefined && (await desk.postNotice(line))) typed = '';
  }
</script>

<section>
  <h2>{t('admin.notice.title')}</h2>
  <p class="soft">{t('admin.notice.about', { days: ADMIN_LIMITS.noticeDays })}</p>
  {#if notice}
    <div class="well posted row loose">
      <div>
        <p dir="auto" data-posted>{notice.text}</p>
        <p class="small-print">{wordTime(notice.postedAt)}</p>
      </div>
      <Button look="danger" onclick={() => desk.clearNotice()}>{t('admin.notice.clear')}</Button>
    </div>
  {/if}
  <form class="row" onsubmit={post}>
    <input
      class="well text-field"
      bind:value={typed}
      aria-label={t('admin.notice.label')}
      placeholder={t('admin.notice.label')}
      aria-invalid={isInvalid}
      enterkeyhint="send"
      dir="auto"
    />
    <Button type="submit" look="primary">{t('admin.notice.post')}</Button>
  </form>
  {#if isInvalid}
    <p class="problem" role="alert">{t('admin.notice.invalid', { most: LIMITS.chat.length })}</p>
  {/if}
</section>

<style>
  .posted {
    padding: 0.6rem 0.8rem;
  }
  input,
  .posted > div {
    flex: auto;
  }
</style>
