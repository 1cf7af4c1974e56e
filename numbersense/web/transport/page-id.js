// The ids by which the host tells one browser page from another.
import { inThisTab } from "../storage.js";

/** A random id, which differs from that of every other window on the same notebook or app. */
export const PAGE = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The id of the page that this one replaced by a reload, or was duplicated from. */
export const ORIGIN = inThisTab.get("numbersensePage");
inThisTab.set("numbersensePage", PAGE);
