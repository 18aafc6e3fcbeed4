// The words of the board, the podium and the page's look.

export const lookEn = {
  "goal.yours": "Your goal",
  "hint.working": "Looking for a good move…",
  "hint.shown": "Try this! Tap the star to move.",
  "race.ahead": "In the lead",
  "cheer.won": "Congratulations!",
  "cheer.close": "So close!",
  "cheer.far": "Well played!",
  "cheer.early": "Nice try!",
  "cheer.watched": "Good game!",
  "feat.moves": "moves",
  "feat.move": "move",
  "feat.margins": "pieces ahead",
  "feat.margin": "piece ahead",
  "feat.home": "pieces home",
  "feat.chain": "Best chain: {hops} hops",
  "feat.encore": "The best chain, once more!",
  look: "Colour and text",
  "look.colour": "Your colour",
  "look.anyColour": "Any",
  "look.textSize": "Text size",
};
