// Which browser page this is.
import { inThisTab } from "../storage.js";

/** Tells this page from other windows on the same notebook or app. */
export const PAGE = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The page that this one took over from, by a reload or by being duplicated. */
export const ORIGIN = inThisTab.get("numbersensePage");
inThisTab.set("numbersensePage", PAGE);
