"""Compiles SOURCE to TARGET, for `python -S`, and prints the path of the interpreter.

Setting up site-packages can take several times as long as a small case, so only a solution that
imports from there pays for it.
"""

import ast
import importlib.util
import marshal
import os
import sys

sys.tracebacklimit = 0
source, target = sys.argv[1:]
with open(source, "rb") as text:
    tree = ast.parse(text.read(), source)

imported = [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
imported += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
standard = getattr(sys, "stdlib_module_names", ())
needs_site = any(name.partition(".")[0] not in standard for name in imported)
prelude = "__import__('site').main()" if needs_site else "from sys import exit, exit as quit"

# Nothing but a docstring may precede an import from __future__.
futures = [n for n, node in enumerate(tree.body, 1) if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
tree.body.insert(max(futures, default=0), ast.parse(prelude).body[0])
with open(target, "wb") as compiled:
    compiled.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(tree, source, "exec")))
sys.stdout.buffer.write(os.fsencode(sys.executable))
