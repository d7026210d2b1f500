// A worker that summarizes with ts-textrank as its README shows, up to nine times while three seconds last.

// @ts-expect-error: only make bench installs it.
import { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } from "ts-textrank";

const sentences = 10; // about 250 words

addEventListener("message", (/** @type {MessageEvent<string>} */ { data: text }) => {
  const runs = [];
  for (const first = performance.now(); runs.length < 9 && performance.now() - first < 3000; ) {
    const start = performance.now();
    const config = new AbsoluteSummarizerConfig(
      sentences,
      new SorensenDiceSimilarity(),
      new DefaultTextParser(),
      0.85,
      Summarizer.SORT_OCCURENCE,
    );
    if (new Summarizer(config, new NullLogger()).summarize(text, "en").length !== sentences) throw new Error("ts-textrank gave no summary");
    runs.push(performance.now() - start);
  }
  postMessage(runs);
});
