"""Remembers what imported macros gave, since most are called alike for every page."""

from typing import Any

from jinja2.runtime import Context, Macro

_REMEMBERED = 500
_SCALARS = frozenset({str, int, float, bool, type(None)})
#: Jinja's own notes to a call, which a macro does not receive.
_NOT_ARGUMENTS = ("_loop_vars", "_block_vars")


class RememberedMacro:
    """An imported macro sees only its arguments and the run's constants."""

    def __init__(self, macro: Macro) -> None:
        self._macro = macro
        self._given: dict[tuple[Any, ...], tuple[Any, object]] = {}

    def call(self, context: Context, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        named = {name: one for name, one in kwargs.items() if name not in _NOT_ARGUMENTS}
        key: list[Any] = [*named]
        for one in (*args, *named.values()):
            if type(one) in _SCALARS:
                key += (type(one), one)
            elif isinstance(one, dict | list):
                # Templates cannot change these, and holding on to one keeps its identity its own.
                key.append(id(one))
            else:
                return self._macro(context.eval_ctx, *args, **named)
        known = self._given.get(tuple(key))
        if known is None:
            known = (self._macro(context.eval_ctx, *args, **named), (args, named))
            if len(self._given) < _REMEMBERED and len(known[0]) < 20_000:
                self._given[tuple(key)] = known
        return known[0]
