import { summarize } from "pith-summarizer";

summarize("The kettle boils water. The kettle is blue.", { sentences: 1 }).then(({ summary }) => {
  document.querySelector("output").textContent = summary;
});
