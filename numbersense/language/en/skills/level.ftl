### A level of any skill that has no words of its own for them.

dots = up to { $top }, with dots
both = up to { $top }, with dots and numerals
numerals = up to { $top }, with numerals
