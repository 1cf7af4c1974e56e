// What widget.js fetches.
import { View } from "./view.js";

export default View;
