// Whether a document's nodes, text and attributes are as they were at the last read. Styles and boxes are never
// assumed to be, so `style` and `class` do not count.

export class Stillness {
  private observer: MutationObserver | null = null;
  private onEnd?: () => void;

  constructor(private readonly document: Document) {}

  /** It stops watching at the first change, so a busy page pays nothing. */
  watch(onEnd: () => void): void {
    this.onEnd = onEnd;
    if (this.observer) return;
    this.observer = new MutationObserver((records) => this.consider(records));
    this.observer.observe(this.document, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  get holds(): boolean {
    this.consider(this.observer?.takeRecords() ?? []);
    return this.observer !== null;
  }

  end(): void {
    this.observer?.disconnect();
    this.observer = null;
    this.onEnd?.();
  }

  private consider(records: MutationRecord[]): void {
    if (records.some(({ attributeName }) => attributeName !== "style" && attributeName !== "class")) this.end();
  }
}

const byDocument = new WeakMap<Document, Stillness>();

export function stillnessOf(document: Document): Stillness {
  if (!byDocument.has(document)) byDocument.set(document, new Stillness(document));
  return byDocument.get(document) as Stillness;
}
