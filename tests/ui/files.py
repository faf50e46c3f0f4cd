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


def pdf_characters(content):
    """Those that a reader finds when they copy or search its text."""
    tables = b"".join(re.findall(rb"beginbfrange(.*?)endbfrange", content, re.DOTALL))
    return {chr(int(code, 16)) for code in re.findall(rb"<(\w{4})>", tables)}
