<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
</script>

<p>
  {t('ui.credits.icons')}
  <a href="https://game-icons.net" target="_blank" rel="noreferrer">game-icons.net</a> ·
  <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer">CC BY 3.0</a>
</p>
