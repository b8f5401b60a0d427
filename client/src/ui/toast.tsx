// A short message that disappears by itself. An open dialog covers the page, so the topmost dialog shows the
// message instead.
import { useLayoutEffect } from "preact/hooks";
import { explainError } from "../text/index.ts";
import { useRefresh } from "./hooks.ts";

const SHOWN_MS = 6000;

let news = "";
let timer: ReturnType<typeof setTimeout> | undefined;
let outlets: (() => void)[] = [];
let pageNotices: { text: string }[] = [];

function refreshOutlets() {
  for (const refresh of outlets) refresh();
}

export function toast(text: string) {
  news = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), SHOWN_MS);
  refreshOutlets();
}

/** Says why a request has failed. */
export function toastError(error: unknown) {
  toast(explainError(error));
}

/** For a notice on the page: an open dialog, which covers it, repeats its text. */
export function useShownInDialogs(text: string | null) {
  useLayoutEffect(() => {
    if (!text) return;
    const notice = { text };
    pageNotices.push(notice);
    refreshOutlets();
    return () => {
      pageNotices = pageNotices.filter((other) => other !== notice);
      refreshOutlets();
    };
  }, [text]);
}

export function Toast({ inDialog }: { inDialog?: boolean }) {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    outlets.push(refresh);
    if (news) refreshOutlets();
    return () => {
      outlets = outlets.filter((other) => other !== refresh);
      if (news) refreshOutlets();
    };
  }, []);
  const topmost = outlets[outlets.length - 1] === refresh;
  return (
    <>
      <div class="toast" role="alert">{news && topmost && <p>{news}</p>}</div>
      {inDialog && (
        <div class="page-notices" role="status">
          {pageNotices.map(({ text }) => <p key={text}>{text}</p>)}
        </div>
      )}
    </>
  );
}
