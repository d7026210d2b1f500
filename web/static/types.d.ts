// The types of pith.js. Every offset counts UTF-16 units, as String.prototype.slice does.

export interface Document {
  text: string;
  /** Identifies the document to a reader. It never affects the summary. */
  name?: string;
  /** Hints at what matters in the text. */
  title?: string;
  /** The layout of the text, in order and without overlaps. With none, it is inferred from the lines. */
  blocks?: Block[];
}

export interface Block {
  kind: "paragraph" | "heading" | "item" | "aside";
  start: number;
  end: number;
  page?: number;
  /** The paragraph carries on the block before it, as after a page break. */
  continues?: boolean;
}

export type Input = string | Document | (string | Document)[];

/** Names a sentence. A Sentence is also a Ref. */
export interface Ref {
  document: number;
  start: number;
}

export interface Progress {
  /** What is being downloaded, or "" while the engine computes. */
  part: string;
  /** From 0 to 1, once for each part and once for the work. */
  done: number;
}

/** An address, or a file's bytes. */
export type Source = string | URL | Uint8Array | ArrayBuffer;

export interface TopicOptions {
  /** A question or keywords. */
  query?: string;
  /** The number of topics. The default comes from the size of the text. */
  topics?: number;
  /** "general", a shipped pack's name, or a model or pack of your own. */
  model?: Source;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Options extends TopicOptions {
  /** At most one of words, sentences and ratio. The default is a fifth of the words, from 40 to 250. */
  words?: number;
  sentences?: number;
  ratio?: number;
  method?: string;
  embedding?: string;
  similarity?: string;
  /** Weights from pith fit. */
  ranker?: Source;
  pin?: Ref[];
  exclude?: Ref[];
  /** Alpha, beta and gamma of the tse method. */
  weights?: number[];
}

export interface Sentence extends Ref {
  end: number;
  /** The text from start to end, with wrapped lines and broken words rejoined. */
  text: string;
  /** On the method's own scale. Higher is better. */
  score: number;
  heading?: string;
  page?: number;
  pinned?: boolean;
  reasons?: string[];
}

export interface Result {
  /** The text of the sentences, one a line. */
  summary: string;
  sentences: Sentence[];
  /** Why this summary may be weaker than usual. */
  notices: string[];
  words: number;
  sourceWords: number;
}

export interface Topic {
  label: string;
  /** Of the words. The shares sum to 1. */
  share: number;
  /** The best few, best first. */
  sentences: Sentence[];
  documents: number[];
}

export interface TopicMap {
  topics: Topic[];
  /** Every sentence, placed on a map whose sides run from 0 to 1. */
  points: (Ref & { end: number; topic: number; x: number; y: number })[];
  query?: { topic: number; x: number; y: number };
  notices: string[];
}

/** What a call is rejected with, unless its signal was aborted. After "load", a retry may succeed. */
export interface PithError extends Error {
  code: "input" | "usage" | "load" | "absent" | "crash";
}

/** Picks the sentences that matter. The first call downloads the engine and the model. */
export function summarize(input: Input, options?: Options): Promise<Result>;

/** Groups the sentences by topic. */
export function topics(input: Input, options?: TopicOptions): Promise<TopicMap>;
