// The entry for the app on the adult's computer.
import { Connection } from "./connection.js";
import { PAGE } from "./page.js";

sessionStorage.numbersenseTab ??= PAGE;
// The cookie has taken over from the token, which need not stay in the address bar.
history.replaceState(null, "", location.pathname);

new Connection({
  address: () => `socket?tab=${sessionStorage.numbersenseTab}&page=${PAGE}`,
  keeps(data) {
    // A duplicated tab starts with its original's id, and is given one of its own.
    const isATab = data.startsWith('{"tab"');
    if (isATab) sessionStorage.numbersenseTab = JSON.parse(data).tab;
    return isATab;
  },
});
