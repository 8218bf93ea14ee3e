"""scripts/improve promotes only on a pass, and goes on where it stopped. The programs that it drives are stand-ins."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

IMPROVE = Path(__file__).resolve().parents[2] / "scripts" / "improve"
STORED = Path(__file__).resolve().parents[1] / "stored"

# Logs its call, leaves what --out names, and ends with the status that a file asks for.
STAND_IN = """#!/bin/sh
step=$1
case "$*" in *--gate* | resume*/gate) step=gate ;; esac
echo "${0##*/} $*" >> PROJECT/calls
for word; do
    if [ "$last" = --out ]; then
        case $0 in
            *matchrunner) mkdir -p "$word" && touch "$word/journal.jsonl" ;;
            *) echo "$step" > "$word" ;;
        esac
    fi
    last=$word
done
echo "CANDIDATE_SCORE=0.6 GAMES=80 ELO=+70.4+/-30.0"
exit "$(cat "PROJECT/status-$step" 2> /dev/null || echo 0)"
"""


class Improve(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("scripts/build", "build/bin/assay", "build/bin/assay-lab", "build/bin/matchrunner"):
            self.write(name, STAND_IN.replace("PROJECT", str(self.project))).chmod(0o755)
        self.net = self.write("libengine/eval/nnue/default.nnue", "old")
        self.table = self.write("libengine/search/tables/nnue.inc", "old")

    def write(self, name: str, text: str) -> Path:
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def improve(self, *flags: str) -> subprocess.CompletedProcess[str]:
        self.write("calls", "")
        command = [sys.executable, str(IMPROVE), str(self.project / "work"), "--project", str(self.project), *flags]
        return subprocess.run(command, capture_output=True, text=True)

    def calls(self) -> list[str]:
        return (self.project / "calls").read_text().splitlines()

    def test_a_pass_promotes_the_net_with_its_own_table_and_rebuilds(self) -> None:
        self.assertRegex(self.improve().stdout, r"^GENERATION=1 SECONDS=\d+ GAMES=80 ELO=\+70.4\S+ VERDICT=PASS\n$")
        self.assertEqual((self.net.read_text(), self.table.read_text()), ("train\n", "fail-high\n"))
        self.assertRegex(self.calls()[-2], r"^assay-lab fail-high \S+/generation-1/gate/games.pgn ")
        self.assertEqual(self.calls()[-1], "build ")

    def test_new_runs_ignore_the_settings_file(self) -> None:
        self.improve()
        runs = [call.split() for call in self.calls() if call.startswith("matchrunner ")]
        self.assertEqual(["--no-config" in words for words in runs], [True, True])

    def test_no_other_verdict_promotes(self) -> None:
        for generation, (gate_status, status) in enumerate([(1, 0), (3, 0), (4, 2)], start=1):
            self.write("status-gate", str(gate_status))
            self.assertEqual(self.improve("--generations", str(generation)).returncode, status)
            self.assertEqual((self.net.read_text(), self.table.read_text()), ("old", "old"))

    def test_an_interrupted_gate_is_resumed_and_a_finished_one_is_never_played_again(self) -> None:
        self.write("status-gate", "130")
        self.assertEqual(self.improve().returncode, 130)
        self.write("status-gate", "1")
        self.assertIn("VERDICT=FAIL", self.improve().stdout)
        self.assertEqual(self.calls(), [f"matchrunner resume {self.project.resolve()}/work/generation-1/gate"])
        self.assertIn("VERDICT=FAIL", self.improve().stdout)
        self.assertEqual(self.calls(), [])

    def test_an_invalid_gate_stops_one_run_and_not_the_next(self) -> None:
        self.write("status-gate", "4")
        stopped = self.improve("--generations", "2")
        self.assertEqual((stopped.returncode, stopped.stdout), (2, ""))
        self.assertIn("the gate is INVALID", stopped.stderr)
        self.assertRegex(self.improve("--generations", "2").stdout, r"^GENERATION=1 .* VERDICT=INVALID\n$")
        self.assertTrue((self.project / "work/generation-2/net.nnue").exists())
        self.assertEqual(self.net.read_text(), "old")

    def test_an_invalid_gate_that_was_finished_by_hand_counts(self) -> None:
        self.write("status-gate", "4")
        self.improve()
        self.write("status-gate", "0")
        self.assertIn("VERDICT=PASS", self.improve().stdout)
        self.assertEqual(self.net.read_text(), "train\n")

    def test_a_stored_state_of_version_1_resumes(self) -> None:
        """The sample's first generation is finished, and its second was interrupted in the gate."""
        shutil.copytree(STORED / "improve-1", self.project / "work")
        self.write("work/generation-2/gate/journal.jsonl", "")
        self.write("status-gate", "1")
        first, second = self.improve("--generations", "2").stdout.splitlines()
        self.assertEqual(first, "GENERATION=1 SECONDS=1 GAMES=20 ELO=-inf+/-inf VERDICT=INCONCLUSIVE")
        self.assertRegex(second, "^GENERATION=2 .* VERDICT=FAIL$")
        self.assertEqual(self.calls(), [f"matchrunner resume {self.project.resolve()}/work/generation-2/gate"])

    def test_training_data_comes_from_the_last_generations(self) -> None:
        self.improve("--generations", "3", "--window", "2")
        last_data = [call for call in self.calls() if call.startswith("assay-lab data")][-1]
        self.assertEqual([f"generation-{n}/games" in last_data for n in (1, 2, 3)], [False, True, True])

    def test_training_starts_from_the_current_net_if_there_is_one(self) -> None:
        def starts_from_a_net(*flags: str) -> bool:
            self.improve(*flags)
            return "--from" in next(call for call in self.calls() if call.startswith("assay-lab train"))

        self.net.unlink()
        self.assertFalse(starts_from_a_net())
        self.assertTrue(starts_from_a_net("--generations", "2"))
        self.assertEqual((self.project / "work/generation-2/parent.nnue").read_text(), "train\n")
        self.assertFalse(starts_from_a_net("--generations", "3", "--from-scratch"))


if __name__ == "__main__":
    unittest.main()
