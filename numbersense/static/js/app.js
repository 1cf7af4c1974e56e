// The entry for the app: one view, joined to the server by a websocket that reconnects.
import { PAGE } from "./page.js";
import { View } from "./view.js";

const RECONNECT_MS = 1500;
const host = /** @type {HTMLElement} */ (document.querySelector("main"));
const hostWords = { offline: host.dataset.offline ?? "", tooOld: host.dataset.tooOld ?? "" };
sessionStorage.numbersenseTab ??= PAGE;
// The cookie has taken over from the token, which need not stay in the address bar.
history.replaceState(null, "", location.pathname);

/** @type {View | undefined} */
let view;

/** @param {HTMLElement} root */
function takeLanguageFrom({ lang, dir }) {
  const html = document.documentElement;
  if (lang && lang !== html.lang) html.lang = lang;
  if (dir && dir !== html.dir) html.dir = dir;
}

function connect() {
  const address = new URL(`socket?tab=${sessionStorage.numbersenseTab}&page=${PAGE}`, location.href);
  const socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    // A duplicated tab starts with its original's id, and is given one of its own.
    if (data.startsWith('{"tab"')) {
      sessionStorage.numbersenseTab = JSON.parse(data).tab;
    } else if (view) {
      view.receive(data);
      takeLanguageFrom(view.root);
    }
  };
  socket.onopen = () => {
    view?.close();
    host.replaceChildren();
    view = new View(host, (message) => socket.send(JSON.stringify(message)), hostWords);
    view.send({ act: "hello" });
    view.root.focus();
  };
  socket.onclose = () => {
    if (view) view.warn(hostWords.offline);
    else host.textContent = hostWords.offline;
    setTimeout(connect, RECONNECT_MS);
  };
}

connect();
