// What widget.js fetches.
import { View } from "./view/view.js";

export default View;
