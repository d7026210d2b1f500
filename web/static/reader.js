// Gives the reader's Go program the text runs of a PDF, as internal/pdf describes them.

/**
 * The little of pdf.js that is used.
 * @typedef {{ str: string, fontName: string, width: number, transform: number[] }} TextItem
 * @typedef {{ view: number[], getTextContent(options: object): Promise<{ items: TextItem[] }>, cleanup(): void }} PDFPage
 * @typedef {{ numPages: number, getPage(number: number): Promise<PDFPage> }} PDFDocument
 * @typedef {{ getDocument(options: object): { promise: Promise<PDFDocument>, destroy(): Promise<void> } }} PDFLibrary
 */

/**
 * @param {PDFPage} page
 * @returns {Promise<string>} a pdf.Page as JSON
 */
async function describe(page) {
  const { items } = await page.getTextContent({ disableNormalization: true });
  const runs = items.map(({ str, fontName, width, transform: [a, b, c, d, x, y] }) => {
    return { text: str, font: fontName, x, y, width, size: Math.hypot(c, d), angle: Math.atan2(b, a) };
  });
  const [left, bottom, right, top] = page.view;
  page.cleanup();
  return JSON.stringify({ left, bottom, right, top, runs });
}

/**
 * @param {Uint8Array} data
 * @param {string} libraryURL
 * @param {string} parserURL
 */
async function pithOpenPDF(data, libraryURL, parserURL) {
  /** @type {PDFLibrary} */
  let library;
  try {
    // With its parser loaded here, pdf.js starts no worker of its own.
    [library] = await Promise.all([import(libraryURL), import(parserURL)]);
  } catch (error) {
    throw { code: "load", message: `the PDF reader could not be started: ${error}` };
  }
  const task = library.getDocument({ data, verbosity: 0, disableFontFace: true, useWorkerFetch: false, useWasm: false });
  const pdf = await task.promise.catch(async (error) => {
    await task.destroy();
    throw error.name === "PasswordException" ? { code: "locked" } : error;
  });
  return {
    pages: pdf.numPages,
    page: (/** @type {number} */ number) => pdf.getPage(number).then(describe),
    close: () => task.destroy(),
  };
}

Object.assign(globalThis, { pithOpenPDF });
