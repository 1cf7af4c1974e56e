# What the browser shows or names by itself.

too-old = This browser is too old for Number Sense. Grown-up: update it, or open this page in Safari 16.5, Chrome 112, Firefox 121 or anything newer.
# The name of a saved picture, when the character's own has no letter or digit.
picture-file = character
