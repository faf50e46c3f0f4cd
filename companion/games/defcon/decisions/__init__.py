"""Every choice that a power or the table makes, described once for the window and the phones."""
