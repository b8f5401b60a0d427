// One passing line of news. An open dialog covers the page, so each has a toast of its own.
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 6000;
const outlets: ((text: string) => void)[] = [];

export function toast(text: string) {
  outlets[outlets.length - 1]?.(text);
}

export function Toast() {
  const [news, setNews] = useState<{ text: string } | null>(null);
  useEffect(() => {
    const outlet = (text: string) => setNews({ text });
    outlets.push(outlet);
    return () => outlets.splice(outlets.indexOf(outlet), 1);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return <div class="toast" role="alert">{news && <p>{news.text}</p>}</div>;
}
