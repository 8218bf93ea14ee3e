"""The layering check passes what the design allows, and fails what it does not."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "scripts" / "check-layering"


def check(path: str, include: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as root:
        source = Path(root, path)
        source.parent.mkdir(parents=True)
        source.write_text(f"#pragma once\n#include {include}\n")
        return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)


class Layering(unittest.TestCase):
    def test_allows_lower_layers(self) -> None:
        for path, include in [
            ("libengine/search/tree/a.cpp", '"board/move.hpp"'),
            ("engine_cli/lab/tune/a.cpp", '"support/plot.hpp"'),
            ("matchrunner/main.cpp", '"stats/elo.hpp"'),
            ("matchrunner/platform/a.cpp", "<unistd.h>"),
            ("matchrunner/game/a.cpp", "<fmt/format.h>"),
        ]:
            with self.subTest(path):
                self.assertEqual(check(path, include).returncode, 0)

    def test_refuses_all_else_and_says_where(self) -> None:
        for path, include in [
            ("libengine/board/a.hpp", '"notation/fen.hpp"'),
            ("libengine/board/b.hpp", '"../search/searcher.hpp"'),
            ("libengine/api/a.cpp", "<iostream>"),
            ("libengine/eval/a.cpp", "<boost/asio.hpp>"),
            ("engine_cli/lab/corpus/a.cpp", '"lab/data/shuffler.hpp"'),
            ("engine_cli/lab/corpus/b.cpp", "<zstd.h>"),
            ("engine_cli/lab/command/a.cpp", "<boost/program_options.hpp>"),
            ("engine_cli/uci/a.cpp", '"xboard/session.hpp"'),
            ("matchrunner/cli/a.cpp", "<search/searcher.hpp>"),
            ("matchrunner/game/a.cpp", "<boost/process/v2/process.hpp>"),
            ("matchrunner/report/a.cpp", "<boost/program_options.hpp>"),
            ("matchrunner/report/b.cpp", "<sys/ioctl.h>"),
            ("matchrunner/support/a.cpp", "<unistd.h>"),
            ("matchrunner/cli/b.cpp", "<csignal>"),
        ]:
            with self.subTest(path):
                result = check(path, include)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{path}:2: ", result.stderr)

    def test_refuses_a_folder_that_has_no_layer(self) -> None:
        self.assertIn("belongs to no module", check("libengine/misc/a.cpp", "<vector>").stderr)
        self.assertIn("belongs to no module", check("engine_cli/lab/helpers.cpp", "<vector>").stderr)


if __name__ == "__main__":
    unittest.main()
