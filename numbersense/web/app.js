// The entry point for the app on the adult's computer.
import { Connection, followBackGesture, inThisTab, PAGE } from "./view/index.js";

const TAB = "numbersenseTab";
inThisTab.set(TAB, inThisTab.get(TAB) ?? PAGE);

function takesCookies() {
  // biome-ignore lint/suspicious/noDocumentCookie: navigator.cookieEnabled can be true while they are blocked
  document.cookie = "numbersense-test=1; max-age=1; SameSite=Strict";
  return document.cookie.includes("numbersense-test");
}

// The login token is removed from the address bar, unless cookies are blocked and it is still needed.
if (takesCookies()) history.replaceState(history.state, "", location.pathname);

followBackGesture();
new Connection({
  address: () => `socket?tab=${inThisTab.get(TAB)}&page=${PAGE}${location.search.replace("?", "&")}`,
  intercepts(data) {
    // A duplicated tab starts with the original's id, so the server sends it a new one.
    const isATab = data.startsWith('{"tab"');
    if (isATab) inThisTab.set(TAB, JSON.parse(data).tab);
    return isATab;
  },
});
