// The entry point that all the widgets on a notebook's page share. widget.js fetches it once.
import { View } from "./view/index.js";

export default View;
