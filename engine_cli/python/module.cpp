#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <future>

#include "api/engine.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"

namespace assay::python {
namespace {

namespace py = pybind11;

struct Result {
    explicit Result(const SearchReport& report)
        : score(report.score),
          depth(report.depth),
          nodes(report.counters.nodes),
          time(std::chrono::duration<double, std::milli>(report.elapsed).count()) {
        for (const Move each : report.pv) pv.push_back(to_coordinates(each));
        if (!pv.empty()) move = pv.front();
        if (is_mate(score)) mate = moves_to_mate(score);
    }

    std::optional<std::string> move;
    std::vector<std::string> pv;
    Score score;
    std::optional<int> mate;
    int depth;
    std::uint64_t nodes;
    double time;
};

/// Searches on a thread of its own, which leaves the caller's free for signals and callbacks.
class BackgroundSearch {
public:
    BackgroundSearch(const std::string& fen, const SearchLimits& limits)
        : result_(std::async(std::launch::async, [this, fen, limits] {
              Engine engine;
              const auto keep = [this](const SearchReport& report) {
                  const std::lock_guard lock(mutex_);
                  if (report.bound == Bound::exact) iterations_.emplace_back(report);
              };
              return engine.search(Game(engine.read_position(fen)), limits, keep, signals_);
          })) {}
    BackgroundSearch(const BackgroundSearch&) = delete;
    BackgroundSearch& operator=(const BackgroundSearch&) = delete;
    ~BackgroundSearch() { signals_.stop = true; }

    [[nodiscard]] bool ends_soon() const {
        const py::gil_scoped_release unlocked;
        return result_.wait_for(Milliseconds(10)) == std::future_status::ready;
    }

    [[nodiscard]] std::vector<Result> take_iterations() {
        const std::lock_guard lock(mutex_);
        return std::exchange(iterations_, {});
    }

    [[nodiscard]] Result take_result() { return Result(result_.get()); }

private:
    SearchSignals signals_;
    std::mutex mutex_;
    std::vector<Result> iterations_;
    /// Last, so that its destructor waits for the thread while the rest is still there.
    std::future<SearchReport> result_;
};

template <typename Number>
Number positive(const char* name, Number value, Number most) {
    if (!(value > 0)) throw py::value_error(std::string(name) + " must be above 0");
    return std::min(value, most);
}

Result search(const std::string& fen, std::optional<int> depth, std::optional<double> movetime,
              std::optional<std::int64_t> nodes, const std::optional<py::function>& info) {
    SearchLimits limits;
    if (depth) limits.depth = positive("depth", *depth, max_ply);
    if (nodes) limits.nodes = positive<std::int64_t>("nodes", *nodes, INT64_MAX);
    if (movetime)
        limits.move_time = std::chrono::microseconds(std::llround(1000 * positive("movetime", *movetime, 1e11)));

    BackgroundSearch running(fen, limits);
    for (bool ended = false; !ended;) {
        ended = running.ends_soon();
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        for (Result& iteration : running.take_iterations()) {
            if (info) (*info)(std::move(iteration));
        }
    }
    return running.take_result();
}

Score evaluate(const std::string& fen) {
    const py::gil_scoped_release unlocked;
    thread_local Evaluator evaluator(nnue::embedded_network());
    return evaluator.evaluate(parse_fen(fen));
}

void define(py::module_& module) {
    using namespace py::literals;
    module.doc() = "The Assay chess engine.";
    module.attr("__version__") = engine_name().substr(engine_name().find(' ') + 1);
    module.attr("__all__") = std::vector<std::string>{"Result", "evaluate", "search"};
    py::class_<Result>(module, "Result", "What a search, or one of its iterations, found.", py::is_final())
        .def_readonly("move", &Result::move, "The best move in UCI notation; None in mate or stalemate.")
        .def_readonly("pv", &Result::pv, "The expected line.")
        .def_readonly("score", &Result::score, "Centipawns for the side to move.")
        .def_readonly("mate", &Result::mate, "Moves to mate, negative for the side that is mated; otherwise None.")
        .def_readonly("depth", &Result::depth)
        .def_readonly("nodes", &Result::nodes)
        .def_readonly("time", &Result::time, "Milliseconds.")
        .def("__repr__", [](const Result& result) {
            return py::str("Result(move={!r}, score={}, mate={}, depth={}, nodes={})")
                .format(result.move, result.score, result.mate, result.depth, result.nodes);
        });
    module.def("evaluate", &evaluate, "fen"_a, "The static evaluation, in centipawns for the side to move.");
    module.def("search", &search, "fen"_a, py::kw_only(), "depth"_a = py::none(), "movetime"_a = py::none(),
               "nodes"_a = py::none(), "info"_a = py::none(),
               "Searches until the first limit is met. movetime is in milliseconds; info hears of each iteration.");
}

}  // namespace
}  // namespace assay::python

PYBIND11_MODULE(assay, module) {
    assay::python::define(module);
}
