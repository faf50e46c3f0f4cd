"""`--share HOST:PORT`: opens the last unfinished game, shares it and prints the links."""

import sys

from companion.engine.text import Text, say
from ui.shell.window import Window
from ui.widgets.language import tr


async def share_at_launch(window: Window, host: str, port: int) -> bool:
    """If it cannot, it says why and closes the window, as a command would."""
    fault = window.storage.fault
    trouble = fault.text if fault else await _share(window, host, port)
    if trouble is not None:
        print(tr(trouble), file=sys.stderr, flush=True)
        window.close()
    return trouble is None


async def _share(window: Window, host: str, port: int) -> Text | None:
    if last := window.storage.library.last_unfinished():
        window.pages.resume(last.id, at_once=True)
    playing = window.playing
    if playing is None:
        return say("There is no unfinished game to share.")
    sharing = playing.sharing
    await sharing.start(host, port)
    if sharing.address is None:
        return sharing.trouble or say("Not sharing.")
    window.pages.context.notice.dismiss()  # the offer to share again
    for seat in playing.referee.summary.seats:
        print(f"{tr(seat.name)}\t{sharing.link(seat.id)}")
    print(f"{tr(say('Spectators'))}\t{sharing.link(None)}", flush=True)
    return None
