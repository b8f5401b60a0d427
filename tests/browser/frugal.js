// Runs before a page's own scripts, and takes out what costs a test much time and shows it nothing.

// The tunes are still put together, but no thread plays silence for as long as the page is open.
globalThis.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super({ length: 1, sampleRate: 44100 });
  }

  get state() {
    return "running";
  }

  resume() {
    return Promise.resolve();
  }
};

const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  /* Painting is costly without a graphics card. A transparent page is still laid out and takes taps. */
  html:not([data-painted]),
  html:not([data-painted]) dialog,
  html:not([data-painted]) dialog::backdrop { opacity: 0 !important }
  /* Where it is painted, these patterns would be most of the work. */
  html, .stage { background-image: none !important }
  /* An animation that waits for its turn, or a blinking caret, keeps the page drawing frames. */
  *, ::before, ::after { animation-delay: 0s !important; caret-color: transparent !important }
  /* So the stage breaks its news at once, and the other screens need not wait for it. */
  :root { --suspense: 0 !important }
`);
document.adoptedStyleSheets.push(sheet);
