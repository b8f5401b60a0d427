// The legal pages that the document's head names: a server's imprint and privacy policy, or a site's licences.
import { t } from "../text/index.ts";

const PAGES = ["imprint", "privacy", "licences"] as const;

function addressOf(page: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${page}]`)?.content;
}

export function LegalLinks() {
  const pages = PAGES.filter(addressOf);
  if (!pages.length) return null;
  return (
    <nav class="legal" aria-label={t.legal.title}>
      {pages.map((page) => (
        <a key={page} href={addressOf(page)} target="_blank" rel="noreferrer">{t.legal[page]}</a>
      ))}
    </nav>
  );
}
