"""What `{{ value }}` prints. Every value is paid for, and in markup it is escaped."""

import re
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

from generator.sandbox.meter import metered
from generator.values import plain

_needs_escaping = re.compile("[&<>'\"]").search


@pass_context
def printed(context: object, value: Any) -> Any:
    metered(context, value)
    return plain(value) if isinstance(value, list) else "" if value is None else value


def escaped(value: Any) -> str:
    """The text of `escape(printed(value))`, without building a `Markup` for the usual values."""
    kind = type(value)
    if kind is Markup or kind is int or (kind is str and not _needs_escaping(value)):
        return f"{metered(None, value)}"
    return escape(printed(None, value))


class Compiler(CodeGenerator):
    """Prints with `escaped` wherever Jinja is sure to escape."""

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            # Jinja closes two brackets: its own escape's and its finalizer's.
            self.write("environment.escaped((")
        else:
            super()._output_child_pre(node, frame, finalize)
