"""Answering the file dialog, and reading what the app wrote."""

import re

from PySide6.QtWidgets import QFileDialog, QLineEdit


def choose_file(app, path):
    (dialog,) = app.shown(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    app.window.activateWindow()
    app.settle()


def pdf_pages(path):
    content = path.read_bytes()
    assert content.startswith(b"%PDF")
    return len(re.findall(rb"/Type /Page\b", content))
