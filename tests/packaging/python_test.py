"""Tests of the Python module, which must be importable."""

import os
import signal
import threading
import unittest

import assay

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class ModuleTest(unittest.TestCase):
    def test_evaluates_for_the_side_to_move(self) -> None:
        self.assertGreater(assay.evaluate("k7/8/8/8/8/8/8/1QK5 w"), 500)
        self.assertLess(assay.evaluate("k7/8/8/8/8/8/8/1QK5 b"), -500)

    def test_finds_a_mate_and_reports_each_iteration(self) -> None:
        heard: list[assay.Result] = []
        result = assay.search("7k/8/6K1/8/8/8/8/R7 w", depth=3, info=heard.append)
        self.assertEqual((result.move, result.mate, result.pv), ("a1a8", 1, ["a1a8"]))
        self.assertEqual([each.depth for each in heard], [1, 2, 3])
        self.assertIsNone(assay.search("k7/2Q5/1K6/8/8/8/8/8 b", depth=3).move)

    def test_keeps_to_its_limits(self) -> None:
        self.assertLessEqual(assay.search(START, nodes=2000).nodes, 2000)
        self.assertIsNotNone(assay.search(START, movetime=20).move)

    def test_refuses_bad_input(self) -> None:
        self.assertRaisesRegex(ValueError, "no king", assay.evaluate, "8/8/8/8/8/8/8/K7 w")
        self.assertRaisesRegex(ValueError, "giving check", assay.search, "k6R/8/8/8/8/8/8/K7 w", depth=1)
        self.assertRaisesRegex(ValueError, "movetime", assay.search, START, movetime=float("nan"))

    def test_an_error_in_the_callback_ends_the_search(self) -> None:
        self.assertRaises(ZeroDivisionError, assay.search, START, info=lambda each: each.depth / 0)

    def test_other_threads_run_and_ctrl_c_stops_it(self) -> None:
        # The timer's thread can only send the signal while the search has let go of the GIL.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            assay.search(START)


if __name__ == "__main__":
    unittest.main()
