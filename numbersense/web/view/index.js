// What every host's script has in common. It is built once, and hosts/bundle.py puts it before each of them.
export { followBackGesture } from "../input/back-gesture.js";
export { inThisTab } from "../storage.js";
export { Connection } from "../transport/connection.js";
export { PAGE } from "../transport/page-id.js";
export { View } from "./view.js";
