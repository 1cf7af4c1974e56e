// The entry for the app: one view, joined to the server by a websocket that reconnects.
import { PAGE, View } from "./view.js";

const RECONNECT_MS = 1500;
const host = document.querySelector("main");
sessionStorage.numbersenseTab ??= PAGE;
// The cookie has taken over from the token, which need not stay in the address bar.
history.replaceState(null, "", location.pathname);

let socket;
let view;

function connect() {
  const address = new URL(`socket?tab=${sessionStorage.numbersenseTab}&page=${PAGE}`, location.href);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    // A duplicated tab starts with its original's id, and is given one of its own.
    if (data.startsWith('{"tab"')) sessionStorage.numbersenseTab = JSON.parse(data).tab;
    else view.receive(data);
  };
  socket.onopen = () => {
    view?.close();
    host.replaceChildren();
    view = new View(host, (message) => socket.send(JSON.stringify(message)), host.dataset.offline);
    view.send({ act: "hello" });
    view.root.focus();
  };
  socket.onclose = () => {
    if (view) view.tell(host.dataset.offline);
    else host.textContent = host.dataset.offline;
    setTimeout(connect, RECONNECT_MS);
  };
}

connect();
