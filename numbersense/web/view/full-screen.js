// A browser enters full screen only during a tap, so it cannot wait for Python's reply. An iPhone has no full screen.

/** @param {HTMLElement} root */
export function toggleFullScreen(root) {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) root.requestFullscreen();
}

/**
 * Enters or leaves full screen if the button's `data-fullscreen` asks for that, in addition to its own action.
 * @param {HTMLElement} root
 * @param {HTMLElement} button
 */
export function applyFullScreenRequest(root, button) {
  const request = button.dataset.fullscreen;
  if (request === "" && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
  if (request === "off" && root.matches(":fullscreen")) document.exitFullscreen();
}
