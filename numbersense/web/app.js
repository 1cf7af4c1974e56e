// The entry for the app on the adult's computer.
import { followBackGesture } from "./input/back-gesture.js";
import { Connection } from "./transport/connection.js";
import { PAGE } from "./transport/page-id.js";
import { inThisTab } from "./storage.js";

const TAB = "numbersenseTab";
inThisTab.set(TAB, inThisTab.get(TAB) ?? PAGE);

function takesCookies() {
  // biome-ignore lint/suspicious/noDocumentCookie: navigator.cookieEnabled can be true while they are blocked
  document.cookie = "numbersense-test=1; max-age=1; SameSite=Strict";
  return document.cookie.includes("numbersense-test");
}

// Once a cookie has taken over from the token, that need not stay in the address bar.
if (takesCookies()) history.replaceState(history.state, "", location.pathname);

followBackGesture();
new Connection({
  address: () => `socket?tab=${inThisTab.get(TAB)}&page=${PAGE}${location.search.replace("?", "&")}`,
  keeps(data) {
    // A duplicated tab starts with its original's id, and is given one of its own.
    const isATab = data.startsWith('{"tab"');
    if (isATab) inThisTab.set(TAB, JSON.parse(data).tab);
    return isATab;
  },
});
