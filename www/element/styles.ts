// The element's style sheets, in the order of their cascade.
import base from "./styles/base.css?inline";
import demo from "./styles/demo.css?inline";
import foot from "./styles/foot.css?inline";
import forms from "./styles/forms.css?inline";
import framed from "./styles/framed.css?inline";
import keys from "./styles/keys.css?inline";
import panels from "./styles/panels.css?inline";
import pinned from "./styles/pinned.css?inline";
import progress from "./styles/progress.css?inline";
import stage from "./styles/stage.css?inline";

export const STYLES: string[] = [base, forms, stage, foot, keys, panels, demo, pinned, progress, framed];
