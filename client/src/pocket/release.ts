// A release is one build of the site. The browser keeps its files under their hashes, and one record says
// which release is current. Replacing that record switches all files at once, so versions never mix.
// The page and the service worker both use this.

export interface SiteFile {
  /** Relative to the start page. */
  path: string;
  /** SHA-256, in hexadecimal. */
  hash: string;
  size: number;
  /** Static hosts get this wrong for some endings, and a browser then refuses the file. */
  type: string;
  /** No game needs it, so it is fetched when first asked for. */
  later: boolean;
}

/** The build writes this to release.json. */
export interface Release {
  version: string;
  /** The text of index.html, which some hosts alter on its way and which can therefore have no hash. */
  page: string;
  files: SiteFile[];
}

export class ReleaseStore {
  private record: string;

  /** `site` is the start page's address. Several sites can share a host, and each has its own cache. */
  constructor(private site: string) {
    this.record = `${site}kept/current`;
  }

  /** There is none until all of a release has arrived. */
  async current(): Promise<Release | undefined> {
    const cache = await this.open();
    const record = await cache.match(this.record);
    return record?.json();
  }

  /** Also drops the files that only other releases needed. */
  async makeCurrent(release: Release) {
    const cache = await this.open();
    await cache.put(this.record, new Response(JSON.stringify(release)));
    const needed = [this.record, ...release.files.map((file) => this.keyOf(file))];
    for (const { url } of await cache.keys()) {
      if (!needed.includes(url)) await cache.delete(url);
    }
  }

  async missingOf(files: SiteFile[]): Promise<SiteFile[]> {
    const cache = await this.open();
    const kept = (await cache.keys()).map(({ url }) => url);
    return files.filter((file) => !kept.includes(this.keyOf(file)));
  }

  async find(file: SiteFile): Promise<Response | undefined> {
    const cache = await this.open();
    return cache.match(this.keyOf(file));
  }

  async keep(file: SiteFile, contents: ArrayBuffer) {
    const cache = await this.open();
    await cache.put(this.keyOf(file), new Response(contents, { headers: { "Content-Type": file.type } }));
  }

  private open(): Promise<Cache> {
    return caches.open(`codewort ${this.site}`);
  }

  private keyOf({ hash }: SiteFile): string {
    return `${this.site}kept/${hash}`;
  }
}
