from collections.abc import Callable
from typing import final

__all__ = ["Result", "evaluate", "search"]
__version__: str


@final
class Result:
    @property
    def move(self) -> str | None: ...
    @property
    def pv(self) -> list[str]: ...
    @property
    def score(self) -> int: ...
    @property
    def mate(self) -> int | None: ...
    @property
    def depth(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    @property
    def time(self) -> float: ...


def evaluate(fen: str) -> int: ...


def search(
    fen: str,
    *,
    depth: int | None = None,
    movetime: float | None = None,
    nodes: int | None = None,
    info: Callable[[Result], object] | None = None,
) -> Result: ...
