"""The server's log: a line of JSON for each record, on standard error."""

import logging

from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter


def _add_level(record: logging.LogRecord) -> bool:
    record.level = record.levelname.lower()
    return True


def log_as_json(level: int) -> None:
    """Sets up the process's logging. Other packages than ours log only warnings and worse."""
    formatter = JsonFormatter(
        rename_fields={"message": "event", "exc_info": "traceback"},
        reserved_attrs=[*RESERVED_ATTRS, "color_message"],  # Uvicorn's copy for terminals
        timestamp="time",
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    handler.addFilter(_add_level)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("remiza").setLevel(level)
    logging.captureWarnings(True)
