// Handing a file to the user.
import { toastError } from "../toast.tsx";

/** A browser may ask where to save before it reads the file. */
const KEPT_MS = 60_000;

/** Saves a file once the server has sent it, or says why it has not. */
export function downloadFetched(fetching: Promise<Blob>, name: string): Promise<void> {
  return fetching.then((file) => download(file, name), toastError);
}

export function download(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** An address that holds the file itself. In-app browsers can save such a picture, but no `blob:` address. */
export function dataAddress(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
