"""Pages that are one file each, and load nothing else."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from failsdiff.reports.escape import lines, no_commands


def page(template: str, styles: Sequence[str] = (), scripts: Sequence[str] = (), **context: object) -> str:
    """Return a page from a template that extends base.html. A browser obeys only the named files, and no `style`."""
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        finalize=_inert,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    style, script = _read(["base.css", *styles]), _read(scripts)
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return environment.get_template(template).render(context, style=style, script=script, policy=Markup(policy))


def _read(names: Sequence[str]) -> Markup:
    return Markup("\n".join(files(__name__).joinpath(name).read_text("utf-8") for name in names))


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _inert(value: object) -> object:
    """Return a value without the control characters and commands for a CI log that escaping would leave."""
    return no_commands("\n".join(lines(value))) if isinstance(value, str) and not isinstance(value, Markup) else value
