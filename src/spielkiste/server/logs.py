"""One JSON object a line in the data folder's log; warnings and errors on the terminal too."""

import json
import logging
import re
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler

from spielkiste.server.settings import Settings

LOG_FILE = "spielkiste.log"

# Our own lines hold no secret, but a library's error may quote a URL or a path.
_SECRETS = re.compile(
    r"(?<=://)[^/\s]*(?=@)|(?<=password=)\S+|(?<=Bearer )\S+|(?<=/api/tables/)[\w%-]+"
)


def without_secrets(text: str) -> str:
    return _SECRETS.sub("***", text)


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "source": record.name,
            "message": without_secrets(record.getMessage()),
        }
        if record.exc_info:
            line["traceback"] = without_secrets(self.formatException(record.exc_info))
        return json.dumps(line)


def start_logging(settings: Settings) -> None:
    file = RotatingFileHandler(settings.data / LOG_FILE, maxBytes=5 * 2**20, backupCount=3)
    file.setFormatter(_JsonLines())
    terminal = logging.StreamHandler()
    if settings.log_to_stderr:
        terminal.setFormatter(_JsonLines())
    else:
        terminal.setFormatter(_Plain("%(levelname)s %(message)s"))
        terminal.setLevel(logging.WARNING)
    logging.basicConfig(handlers=[file, terminal])
    logging.raiseExceptions = False  # or a full disk prints a traceback for every line
    # Libraries only warn: uvicorn's other lines quote addresses, table codes and tokens.
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.getLogger().setLevel(max(level, logging.WARNING))
    logging.getLogger("spielkiste").setLevel(level)
