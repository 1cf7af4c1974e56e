// Takes away the browser's voices, and notes each line that is announced and each clip that is played.
window.played = [];
window.announced = [];
if (window.speechSynthesis) speechSynthesis.getVoices = () => [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  played.push({ loudest: this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0) });
  if (announced.length) announced.at(-1).clips++;
  start.call(this, when);
};
new MutationObserver((changes) => {
  for (const { target } of changes)
    if (target.matches(".spoken") && target.textContent) announced.push({ text: target.textContent, clips: 0 });
}).observe(document, { subtree: true, childList: true });
