// Takes away the browser's voices, and notes each clip that is played, each line that is announced and each step.
window.played = [];
window.announced = [];
window.stepped = [];
window.cutShort = 0;
if (window.speechSynthesis) speechSynthesis.getVoices = () => [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  const samples = this.buffer.getChannelData(0);
  const begins = performance.now() + (when - this.context.currentTime) * 1000;
  this.ends = begins + this.buffer.duration * 1000;
  played.push({ begins, ends: this.ends, loudest: samples.reduce((most, sample) => Math.max(most, sample), 0) });
  if (announced.length) announced.at(-1).clips++;
  start.call(this, when);
};
AudioBufferSourceNode.prototype.stop = function () {
  if (performance.now() < this.ends - 100) cutShort++;
  stop.call(this);
};
new MutationObserver((changes) => {
  for (const { target, type, oldValue } of changes) {
    if (type === "childList" && target.matches(".spoken") && target.textContent)
      announced.push({ text: target.textContent, clips: 0 });
    if (type === "attributes" && target.matches(".step.on") && !oldValue.split(" ").includes("on"))
      stepped.push(performance.now());
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"], attributeOldValue: true });
