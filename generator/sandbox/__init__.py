"""Jinja for strangers' text: no way out, and a budget for the work it may do."""

from generator.sandbox.environment import Sandbox, explain
from generator.sandbox.meter import Allowance, weigh
from generator.sandbox.snippets import Snippet

__all__ = ["Allowance", "Sandbox", "Snippet", "explain", "weigh"]
