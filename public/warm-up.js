// A browser's first formatter is slow to make. This file arrives before the main script, so the wait costs nothing.
new Intl.PluralRules().select(1);
new Intl.NumberFormat().format(1);
