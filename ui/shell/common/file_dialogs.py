"""Asking for a file, and saying how writing it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import Text, say
from companion.exchange.documents import write_file
from ui.shell.common.notice import Notice
from ui.widgets.language import tr

_last_folder: Path | None = None


def notice_of(widget: QWidget) -> Notice:
    notice = widget.window().findChild(Notice)
    assert notice is not None, "not in the app's window"
    return notice


def ask_for_file(
    owner: QWidget, title: Text, then: Callable[[Path], object], name: str = ""
) -> None:
    """Asks for a file to write if a `name` is suggested, and otherwise for one to read."""

    def chosen(path: str) -> None:
        global _last_folder
        _last_folder = Path(path).parent
        try:
            then(Path(path))
        except Refusal as refusal:
            notice_of(owner).warn(refusal.text)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _last_folder or Path(documents)
    dialog = QFileDialog(owner.window(), tr(title), str(folder if folder.is_dir() else Path.home()))
    # Qt's own catalogues lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr(say("Folder:")))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr(say("File type:")))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(chosen)
    dialog.open()


def save_as(owner: QWidget, title: Text, name: str, content: Callable[[], bytes]) -> None:
    def write(path: Path) -> None:
        write_file(path, content())
        notice_of(owner).tell(say("Saved as {name}.", name=path.name))

    ask_for_file(owner, title, write, name)
