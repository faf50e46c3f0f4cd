"""One reader for every game's score sheet, as people really save or paste it."""

from companion.exchange.sheets.reading import read_sheet as read_sheet
