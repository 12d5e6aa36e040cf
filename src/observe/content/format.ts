/** A file's content as the pieces that can be lost one by one. */
export interface Content {
  format: string;
  /** What one item is called. */
  unit: string;
  /** In reading order. Empty where the file can only be compared as bytes. */
  items: string[];
  /** An item without the label that this format gives it and that another format need not keep. */
  unlabelled?(item: string): string;
}

export interface Source {
  bytes: Buffer;
  /** In lower case, without the dot. */
  extension: string;
}

/** Recognises one format from untrusted bytes, or gives undefined. */
export type FormatReader = (source: Source) => Content | undefined | Promise<Content | undefined>;
