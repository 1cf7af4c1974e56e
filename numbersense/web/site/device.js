// Recognises Apple's devices and the installed app, since Safari clears the records of a site that is not installed.
/** @import { Device } from "./site.js" */

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/**
 * Every browser on an iPhone or iPad is Safari inside. An iPad calls itself a Mac, but has a touch screen.
 * @returns {Device}
 */
export function appleDevice({ vendor, platform, maxTouchPoints } = navigator) {
  if (!vendor.startsWith("Apple") || !/^(Mac|iP)/.test(platform)) return "";
  if (isInstalled()) return "app";
  if (/iPhone|iPod/.test(platform)) return "iphone";
  return maxTouchPoints > 1 ? "ipad" : "mac";
}
