#include "cli/read_extras.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/numbers.hpp"
#include "notation/words.hpp"
#include "support/pattern.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

std::vector<PgnField> read_pgn_fields(const Arguments& arguments) {
    std::vector<PgnField> fields;
    for (const std::string& name : split(arguments.text("pgn-fields"), ',')) {
        std::string known;
        auto field = PgnField::time;
        for (; !name_of(field).empty() && name_of(field) != without_blanks(name);
             field = static_cast<PgnField>(static_cast<int>(field) + 1)) {
            known += fmt::format("{}{}", known.empty() ? "" : ", ", name_of(field));
        }
        if (name_of(field).empty())
            throw arguments.refusal("pgn-fields", fmt::format(R"("{}" is none of {})", name, known));
        if (std::ranges::count(fields, field) == 0) fields.push_back(field);
    }
    return fields;
}

void read_output_extras(const Arguments& arguments, RunConfig& config) {
    for (const auto& [flag, tag] : {std::pair{"event", &config.output.event}, {"site", &config.output.site}}) {
        if (arguments.has(flag)) *tag = arguments.text(flag);
        if (tag->size() > longest_tag)
            throw arguments.refusal(flag, fmt::format("a tag holds at most {} bytes", longest_tag));
    }
    if (arguments.has("epd-out")) config.output.epd = absolute_path(arguments.text("epd-out"));
    if (arguments.has("pgn-fields")) set_pgn_fields(config, read_pgn_fields(arguments));
    if (!arguments.has("pgn-lines")) return;
    config.rules.kept_lines = arguments.list("pgn-lines");
    for (const std::string& pattern : config.rules.kept_lines) {
        try {
            std::ignore = Pattern(pattern);
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error(fmt::format("--pgn-lines {}: {}", pattern, error.what()));
        }
    }
}

}  // namespace

std::vector<int> parse_cpu_list(std::string_view text) {
    std::vector<int> cpus;
    for (const std::string& part : split(text, ',')) {
        const std::vector<std::string> ends = split(part, '-');
        const auto first = to_number<std::uint16_t>(without_blanks(ends.front()));
        const auto last = to_number<std::uint16_t>(without_blanks(ends.back()));
        if (ends.size() > 2 || !first || !last || *first > *last) return {};
        for (int cpu = *first; cpu <= *last; ++cpu) {
            if (std::ranges::count(cpus, cpu) > 0) return {};
            cpus.push_back(cpu);
        }
    }
    return cpus;
}

void set_pgn_fields(RunConfig& config, std::vector<PgnField> fields) {
    config.rules.keep_details = std::ranges::any_of(fields, [](PgnField field) {
        return field != PgnField::time && field != PgnField::nodes && field != PgnField::latency;
    });
    config.output.pgn_fields = std::move(fields);
}

void read_opening_order(const Arguments& arguments, OpeningConfig& openings) {
    if (!arguments.offers("opening-order")) return;
    for (const OpeningOrder order : {OpeningOrder::sequential, OpeningOrder::shuffled}) {
        if (arguments.text("opening-order") == name_of(order)) openings.order = order;
    }
    if (!arguments.has("opening-start")) return;
    if (openings.order == OpeningOrder::sampled)
        throw arguments.refusal("opening-start", "needs --opening-order sequential or shuffled");
    openings.skipped = static_cast<std::uint64_t>(arguments.integer("opening-start", 1, most_games) - 1);
}

void read_extras(const Arguments& arguments, RunConfig& config) {
    read_output_extras(arguments, config);
    if (arguments.has("resign-one-sided")) {
        if (!config.rules.resign) throw std::runtime_error("--resign-one-sided needs --resign");
        config.rules.resign->is_one_sided = true;
    }
    if (arguments.has("syzygy-pieces")) {
        if (config.rules.syzygy_path.empty()) throw arguments.refusal("syzygy-pieces", "needs --syzygy");
        config.rules.tablebases.most_pieces = arguments.small_integer("syzygy-pieces", 3, 7);
    }
    if (!arguments.has("cpus")) return;
    config.affinity = true;
    config.cpus = parse_cpu_list(arguments.text("cpus"));
    if (config.cpus.empty()) throw arguments.refusal("cpus", "must be a list such as 3,5,7-11, with no CPU twice");
}

}  // namespace assay::runner
