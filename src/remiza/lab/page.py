"""A report as one HTML page that needs no other file."""

from importlib.resources import files

from jinja2 import Environment

from remiza.lab.sections import Sections


def render_page(sections: Sections) -> str:
    """Names from packs are escaped, so they stay text."""
    source = (files(__package__) / "page.html.jinja").read_text(encoding="utf-8")
    template = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
        source
    )
    return template.render(sections=sections, report=sections.report, say=sections.say)
