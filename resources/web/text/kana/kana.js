// Every text of the page in easy kana. docs/glossary.md has the terms and the style.

import { page } from "./page.js";
import { practice } from "./practice.js";
import { reasons } from "./reasons.js";

export const kana = { ...page, ...practice, ...reasons };
