#include <stdexcept>

#include "api/engine.hpp"

namespace assay {

void Engine::declare_general_options() {
    using enum Option::Kind;
    options_.add_spin("Hash", Searcher::default_hash_megabytes, 1, 1 << 25, "Size of the hash table, in MiB",
                      [this](int megabytes) { searcher_.resize_hash(megabytes); });
    options_.add_button("Clear Hash", "Empty the hash table and the move histories", [this] { searcher_.clear(); });
    options_.add_spin("Threads", 1, 1, 1024, "Search threads", [this](int threads) { searcher_.set_threads(threads); });
    options_.add_spin("MultiPV", settings_.multi_pv, 1, 256, "Best lines to report",
                      [this](int lines) { settings_.multi_pv = lines; });
    options_.add_check("Ponder", may_ponder_, "Think on the opponent's time", [this](bool on) { may_ponder_ = on; });
    options_.add_spin("Move Overhead", static_cast<int>(settings_.move_overhead.count()), 0, 10'000,
                      "Milliseconds kept back from the clock on each move",
                      [this](int time) { settings_.move_overhead = Milliseconds(time); });
    options_.add_check("UCI_Chess960", chess960_, "Play Chess960", [this](bool on) { chess960_ = on; });
    options_.add_check("UCI_ShowWDL", shows_wdl_, "Give the chances of a win, a draw and a loss with each score",
                       [this](bool on) { shows_wdl_ = on; });
    options_.add_spin("Skill Level", skill_level_, 0, Skill::full_level, "Play more weakly below 20",
                      [this](int level) { skill_level_ = level; });
    options_.add_path("SyzygyPath", folder, "Folders of Syzygy tables, separated as in PATH",
                      [this](const std::string& folders) { use_tablebases(folders); });
    options_.add_spin("SyzygyProbeLimit", settings_.syzygy_probe_limit, 0, 7,
                      "The most pieces with which the Syzygy tables are used",
                      [this](int pieces) { settings_.syzygy_probe_limit = pieces; });
    options_.add_check("OwnBook", own_book_, "Play from BookFile", [this](bool on) { own_book_ = on; });
    options_.add_path("BookFile", file, "A Polyglot book", [this](const std::string& path) {
        book_ = path.empty() ? std::nullopt : std::optional(PolyglotBook(path));
    });
    options_.add_check("SoftNodes", soft_nodes_, "Finish the iteration in which a node limit is reached",
                       [this](bool on) { soft_nodes_ = on; });
}

void Engine::declare_evaluation_options() {
    const auto choose = [this](const std::string& name) {
        if (name == "nnue" && !network_) throw std::invalid_argument("this build has no net of its own: set EvalFile");
        use_evaluation(name == "classical", network_);
    };
    const auto load = [this](const std::string& path) {
        use_evaluation(classical_, path.empty() ? nnue::embedded_network() : nnue::load_network(path));
    };
    options_.add_combo("Eval", network_ ? "nnue" : "classical", {"nnue", "classical"},
                       "The evaluation: nnue or classical", choose);
    options_.add_path("EvalFile", Option::Kind::file, "A net to use in place of the built-in one", load);
}

void Engine::declare_search_options() {
    for (const RuleSwitch& each : rule_switches) {
        bool& enabled = settings_.rules.*each.rule;
        options_.add_check(std::string(each.name), enabled, "Switches the search rule of that name",
                           [&enabled](bool on) { enabled = on; });
    }
    options_.add_spin("LMPDynamicMax", settings_.lmp_dynamic_max, 0, certain_rate,
                      "Late move pruning favours a move whose own fail-high rate is above this, in 0.001%",
                      [this](int rate) { settings_.lmp_dynamic_max = rate; });
    for (const TunableParameter& each : tunable_parameters) {
        int& parameter = settings_.parameters.*each.value;
        options_.add_spin(std::string(each.name), each.initial, each.least, each.most, "A search parameter",
                          [&parameter](int value) { parameter = value; });
    }
}

void Engine::use_tablebases(const std::string& folders) {
    // The old tablebases have to go before new ones can be opened, so the new ones are checked first.
    if (!folders.empty()) Tablebases::check(folders);
    settings_.tablebases.reset();
    if (!folders.empty()) settings_.tablebases = Tablebases::open(folders);
}

void Engine::use_evaluation(bool classical, std::shared_ptr<const nnue::Network> network) {
    evaluator_ = Evaluator(classical ? nullptr : network);
    searcher_.set_evaluator(evaluator_);
    classical_ = classical;
    network_ = std::move(network);
}

}  // namespace assay
