// A browser goes to full screen only inside a tap, so this cannot wait for Python. An iPhone has no full screen.

/** @param {HTMLElement} root */
export function toggleFullScreen(root) {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) root.requestFullscreen();
}

/**
 * A button may ask for full screen, or for its end, beside its own job.
 * @param {HTMLElement} root
 * @param {HTMLElement} button
 */
export function followFullScreenWish(root, button) {
  const wish = button.dataset.fullscreen;
  if (wish === "" && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
  if (wish === "off" && document.fullscreenElement === root) document.exitFullscreen();
}
