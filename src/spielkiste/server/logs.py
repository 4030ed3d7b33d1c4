"""One JSON object a line in the data folder's log; warnings and errors on the terminal too."""

import json
import logging
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler

from spielkiste.server.settings import Settings

LOG_FILE = "spielkiste.log"


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "source": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(settings: Settings) -> None:
    file = RotatingFileHandler(settings.data / LOG_FILE, maxBytes=5 * 2**20, backupCount=3)
    file.setFormatter(_JsonLines())
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    logging.basicConfig(
        level=logging.INFO, format="%(levelname)s %(message)s", handlers=[file, terminal]
    )
    # Only our own loggers go below INFO: uvicorn's debug lines quote headers, and so tokens.
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.getLogger().setLevel(max(level, logging.INFO))
    logging.getLogger("spielkiste").setLevel(level)
    logging.getLogger("alembic").setLevel(logging.WARNING)
