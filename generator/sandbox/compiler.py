"""Compiles Jinja to Python that pays the meter as it goes."""

import re
from collections.abc import Iterable
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

from generator.sandbox.meter import metered, pay, pay_worst_case
from generator.values import plain

_needs_escaping = re.compile("[&<>'\"]").search
#: A filter builds too, but a filter block reaches `visit_Filter` without `visit`.
_BUILDERS = (
    *(nodes.List, nodes.Tuple, nodes.Dict, nodes.Concat, nodes.BinExpr, nodes.Compare),
    *(nodes.Call, nodes.Test),
)


@pass_context  # keeps Jinja from working out constants while it compiles
def printed(_context: object, value: Any) -> Any:
    """What `{{ value }}` prints."""
    metered(value)
    return plain(value) if isinstance(value, list) else "" if value is None else value


class Payments:
    """What compiled templates call, as methods of their environment."""

    metered = staticmethod(metered)
    pay = staticmethod(pay)

    @staticmethod
    def escaped(value: Any) -> str:
        """The text of `escape(printed(value))`, without building a `Markup` for most values."""
        kind = type(value)
        if kind is Markup or kind is int or (kind is str and not _needs_escaping(value)):
            return f"{metered(value)}"
        return escape(printed(None, value))

    @staticmethod
    def unpacked(items: Iterable[Any]) -> Any:
        pay_worst_case("list", items)
        return metered([metered(item) for item in items])


class Compiler(CodeGenerator):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        #: By a node's identity, the payment that its place calls for, if it is not the usual.
        self._payments: dict[int, str] = {}
        #: By the identity of a loop's body, the cost of one turn.
        self._turns: dict[int, int] = {}

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> None:
        payment = self._payments.get(id(node), "metered" if _builds(node) else "")
        if payment:
            self.write(f"environment.{payment}(")
        super().visit(node, *args, **kwargs)
        if payment:
            self.write(")")

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        is_paid = id(node) in self._payments
        self.write("(" if is_paid else "environment.metered(")
        super().visit_Filter(node, frame)
        self.write(")")

    def signature(self, node: nodes.Call | nodes.Filter | nodes.Test, *args: Any) -> None:
        if node.dyn_args:
            self._payments[id(node.dyn_args)] = "unpacked"
        super().signature(node, *args)

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        if node.test:
            self._payments[id(node.test)] = "metered"
        text = sum(len(data.data) for data in node.find_all(nodes.TemplateData))
        self._turns[id(node.body)] = text + 1
        super().visit_For(node, frame)

    def blockvisit(self, nodes: Iterable[nodes.Node], frame: Frame) -> None:
        if id(nodes) in self._turns:
            self.writeline(f"environment.pay({self._turns[id(nodes)]})")
        super().blockvisit(nodes, frame)

    def visit_EvalContextModifier(self, node: nodes.EvalContextModifier, frame: Frame) -> None:
        # Jinja would work out an expression here while compiling, with no meter running.
        if not all(isinstance(option.value, nodes.Const) for option in node.options):
            self.fail("autoescape takes only true or false", node.lineno)
        super().visit_EvalContextModifier(node, frame)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        # Printing pays for the value.
        self._payments[id(node)] = ""
        if frame.eval_ctx.autoescape:
            # Jinja closes two brackets: its own escape's and its finalizer's.
            self.write("environment.escaped((")
        else:
            super()._output_child_pre(node, frame, finalize)


def _builds(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Name):
        return node.name in ("varargs", "kwargs") and node.ctx == "load"
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    if isinstance(node, nodes.And | nodes.Or):
        return False
    return isinstance(node, _BUILDERS) and getattr(node, "ctx", "load") == "load"
