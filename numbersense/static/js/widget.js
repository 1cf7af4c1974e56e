// The entry for notebooks.
import { View } from "./view.js";

export default {
  render({ model, el }) {
    const receive = (scene) => view.receive(scene);
    model.on("msg:custom", receive);
    const view = new View(el, (message) => model.send(message), model.get("_offline"));
    return () => {
      model.off("msg:custom", receive);
      view.close();
    };
  },
};
