// The static page: the workbench, and a footer that says what differs from the program.
import "../../web/main.js";
import { h } from "../../web/shared/dom.js";
import { run } from "./engine.js";
import { licences } from "./parts.js";

// For the browser's console, and for bench/site.js.
Object.assign(globalThis, { pencil: { run } });

const text = h("pre", { tabindex: 0 });
const showLicences = async () => void (text.textContent = await licences());

document.body.append(
  h(
    "footer",
    { class: "site-notes" },
    h(
      "details",
      {},
      h("summary", {}, "About this page"),
      h(
        "p",
        {},
        "Everything is worked out on your own device, and nothing is sent anywhere. Save the page to keep it.",
      ),
      h(
        "p",
        {},
        "Left to Pencil’s command line: searches on several cores or in more memory, censuses and their stores, ",
        "the reduction from formulas, and writing PDF files. For a PDF here, print, and choose “Save as PDF”.",
      ),
    ),
    h("details", { ontoggle: showLicences }, h("summary", {}, "Licences"), text),
  ),
);
