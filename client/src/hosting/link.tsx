// Opening and closing the link for the internet.
import { Waiting } from "../art/props.tsx";
import type { LinkStatus } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { CopyField } from "../ui/copy_field.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import type { Hosting } from "./controls.tsx";

interface Props {
  hosting: Hosting;
  /** The room that the link is shown for. */
  code?: string;
}

/** What is wrong with a link that should be open. */
export function linkTrouble({ state, rate_limited }: LinkStatus): string | undefined {
  if (rate_limited) return t.hosting.link.rateLimited;
  const troubles: Partial<Record<LinkStatus["state"], string>> = t.hosting.link.troubles;
  return troubles[state];
}

export function RenewButton({ hosting, main }: Props & { main?: boolean }) {
  const { url, rate_limited } = hosting.status.link;
  const { renew } = t.hosting.link;
  // Cloudflare has just refused us for asking too often, so there is no button to ask again.
  if (rate_limited) return null;
  // A new link replaces the guests' address, which may still work, so the button asks for confirmation.
  if (url) return <SureButton onClick={hosting.renewLink}>{renew}</SureButton>;
  return <Button kind={main ? "main" : undefined} onClick={hosting.renewLink}>{renew}</Button>;
}

export function LinkButton({ hosting, code, main }: Props & { main?: boolean }) {
  const { title } = t.hosting.link;
  return (
    <DialogButton kind={main ? "main" : undefined} icon="link" title={title}>
      {() => <LinkControls hosting={hosting} code={code} />}
    </DialogButton>
  );
}

export function LinkControls(props: Props) {
  return (
    <div class="stack link-controls" aria-live="polite">
      <LinkStep {...props} />
    </div>
  );
}

function LinkStep({ hosting, code }: Props) {
  const { link } = hosting.status;
  const text = t.hosting.link;
  const open = () => hosting.switchLink(true);
  const close = () => hosting.switchLink(false);
  switch (link.state) {
    case "missing":
      return <InstallHelp hosting={hosting} />;
    case "off":
      return (
        <>
          <p>{text.purpose}</p>
          <p class="warning">{text.warning}</p>
          <Button kind="main" icon="link" onClick={open}>{text.open}</Button>
          <p class="note">{text.needsPort}</p>
        </>
      );
    case "starting":
      return (
        <>
          <Waiting />
          <p class="lead">{text.starting}</p>
          <Button kind="quiet" onClick={close}>{t.cancel}</Button>
        </>
      );
    case "ready":
      return (
        <>
          <p class="good-news">{text.ready}</p>
          <CopyField label={text.title} text={code ? `${link.url}/r/${code}` : `${link.url}`} />
          <p class="note">{text.readyNote}</p>
          <div class="options">
            <RenewButton hosting={hosting} />
            <SureButton onClick={close}>{text.close}</SureButton>
          </div>
        </>
      );
    default:
      return (
        <>
          <Problem text={linkTrouble(link)} />
          {link.detail && <code class="note" lang="en">{link.detail}</code>}
          <p>{text.goesOn}</p>
          <RenewButton hosting={hosting} main />
          <Button kind="quiet" onClick={close}>{text.close}</Button>
        </>
      );
  }
}

function InstallHelp({ hosting }: Props) {
  const { system, downloads, install_command } = hosting.status;
  const text = t.hosting.link;
  return (
    <>
      <p>{text.missing}</p>
      <p>{text.download[system]}</p>
      <a class="button" href={downloads} target="_blank" rel="noreferrer">{text.downloads}</a>
      <p>{text.terminal[system]}</p>
      <code class="command">{install_command}</code>
      <p class="note">{text.noticed}</p>
    </>
  );
}
