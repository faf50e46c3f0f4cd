"""The one view of a form, and the one panel that offers decisions."""
