#include "journal/codec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "journal/first_version.hpp"
#include "journal/json_values.hpp"
#include "journal/packed_game.hpp"
#include "journal/positions.hpp"
#include "notation/coordinates.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view journal_format = "assay-journal";
constexpr int packed_version = 2;
constexpr std::string_view record_prefix = R"({"number":)";

void require(bool holds, const char* otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
}

Json parse_line(std::string_view line) {
    Json json = Json::parse(line, nullptr, false);
    require(json.is_object(), "not a JSON object");
    return json;
}

void append_move(std::string& text, Move move, bool chess960) {
    if (!text.empty()) text += ' ';
    text += to_coordinates(move, chess960 ? CastlingStyle::king_takes_rook : CastlingStyle::standard);
}

/// Plays the moves on `position` too.
std::vector<Move> load_moves(const Json& json, Position& position) {
    std::vector<Move> moves;
    for (std::string_view text = json.get_ref<const std::string&>(); !text.empty();) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        moves.push_back(parse_coordinates(position, word));
        require(static_cast<bool>(moves.back()), "a move is not legal");
        position.play(moves.back());
    }
    return moves;
}

void store_start(Json& json, const GameStart& start, bool chess960) {
    std::string opening;
    for (const Move move : start.moves) append_move(opening, move, chess960);
    json["opening"] = std::move(opening);
    if (!start.fen.empty()) json["fen"] = start.fen;
}

/// Returns the position that the opening ends in.
Position load_start(const Json& json, GameStart& start) {
    if (json.contains("fen")) load(json.at("fen"), start.fen);
    Position position = first_position(start);
    start.moves = load_moves(json.at("opening"), position);
    return position;
}

/// Each figure is one array over the game's moves, which is far smaller than an object a move.
void for_each_column(auto column) {
    column("elapsed_us", &MoveRecord::elapsed);
    column("score", &MoveRecord::score);
    column("depth", &MoveRecord::depth);
    column("nodes", &MoveRecord::nodes);
    column("search_us", &MoveRecord::search_time);
    column("node_growth", &MoveRecord::node_growth);
    column("first_move_beta", &MoveRecord::first_move_beta);
    column("pv", &MoveRecord::pv);
    column("lines", &MoveRecord::lines);
    column("seldepth", &MoveRecord::seldepth);
    column("nps", &MoveRecord::nps);
    column("hashfull", &MoveRecord::hashfull);
    column("tbhits", &MoveRecord::tbhits);
    column("left_us", &MoveRecord::time_left);
}

/// [number,"packed"], with an object after them if there is a FEN or a host.
std::string encode_packed(const GameRecord& record) {
    Json json = Json::array({record.number, pack_game(record)});
    if (!record.start.fen.empty()) json[2]["fen"] = record.start.fen;
    if (!record.host.empty()) json[2]["host"] = record.host;
    return json_text(json);
}

GameRecord decode_packed(std::string_view line) {
    const Json json = Json::parse(line, nullptr, false);
    require(json.is_array() && (json.size() == 2 || json.size() == 3) && json[1].is_string(), "not a packed game");
    GameRecord record;
    load(json[0], record.number);
    require(record.number >= 0, "the game's number is negative");
    if (json.size() == 3 && json[2].contains("fen")) load(json[2]["fen"], record.start.fen);
    if (json.size() == 3 && json[2].contains("host")) load(json[2]["host"], record.host);
    unpack_game(json[1].get_ref<const std::string&>(), record);
    return record;
}

void check_config(const RunConfig& config) {
    require(!config.engines.empty() && config.engines.size() <= most_engines, "the number of engines is out of range");
    require(config.games >= 0 && config.games <= most_games && config.games % config.unit_size() == 0,
            "the number of games is out of range");
    require(config.workers >= 0 && config.workers <= most_workers, "the number of workers is out of range");
    require(!config.packs_games || config.is_selfplay(), "only self-play has a journal of version 2");
    for (const Entrant& engine : config.engines) require(!engine.files.empty(), "an engine has no hash");
}

Json store_main_limit(const Limits& limits) {
    if (const auto* fixed = std::get_if<FixedDepth>(&limits)) return {{"depth", fixed->plies}};
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) return {{"nodes", fixed->nodes}};
    if (const auto* move = std::get_if<MoveTime>(&limits)) return {{"move_us", move->time.count()}};
    return store(std::get<TimeControl>(limits));
}

Limits load_main_limit(const Json& json) {
    if (json.contains("depth")) return FixedDepth{load_integer<int>(json.at("depth"))};
    if (json.contains("nodes")) return FixedNodes{load_integer<std::uint64_t>(json.at("nodes"))};
    if (json.contains("move_us")) return MoveTime{Duration(load_integer<Duration::rep>(json.at("move_us")))};
    TimeControl clock;
    load(json, clock);
    return clock;
}

}  // namespace

Json store_limits(const Limits& limits) {
    Json json = store_main_limit(limits);
    if (ceiling_of(limits) != Ceiling()) json["ceiling"] = store(ceiling_of(limits));
    return json;
}

Limits load_limits(const Json& json) {
    Ceiling ceiling;
    if (json.contains("ceiling")) load(json.at("ceiling"), ceiling);
    return with_ceiling(load_main_limit(json), ceiling);
}

Json store_score(EngineScore score) {
    if (score.kind == EngineScore::Kind::centipawns) return score.value;
    if (score.kind == EngineScore::Kind::mate) return fmt::format("M{}", score.value);
    return score.value < 0 ? "M-" : "M";
}

EngineScore load_score(const Json& json) {
    if (!json.is_string()) return {EngineScore::Kind::centipawns, load_integer<int>(json)};
    const auto& text = json.get_ref<const std::string&>();
    if (text == "M" || text == "M-") return {EngineScore::Kind::mate_of_unknown_length, text == "M" ? 1 : -1};
    require(text.starts_with('M'), "a score is unreadable");
    return {EngineScore::Kind::mate, load_integer<int>(Json::parse(text.substr(1)))};
}

std::string json_text(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string encode_header(const JournalHeader& header) {
    Json config = store(header.config);
    config.update(Json::parse(header.settings));
    config["possible_games"] = store(header.progress.possible_games);
    if (!header.progress.warnings.empty()) config["warnings"] = header.progress.warnings;
    if (!header.then.empty()) config["then"] = store(header.then);
    config["scoring"]["streak_from"] = header.progress.streak_from;
    const int version = header.config.packs_games ? packed_version : fits_first_version(config) ? 1 : journal_version;
    return fmt::format(R"({{"format":"{}","version":{},"config":{}}})", journal_format, version, json_text(config));
}

JournalHeader decode_header(std::string_view line) {
    const Json json = parse_line(line);
    require(json.contains("format") && json.at("format") == journal_format, "not a matchrunner journal");
    const int version = load_integer<int>(json.at("version"));
    if (version < 1 || version > journal_version) {
        throw std::runtime_error(
            fmt::format("the journal is of format version {}, and this matchrunner reads versions 1 to {}", version,
                        journal_version));
    }
    JournalHeader header;
    Json config = json.at("config");
    load(config, header.config);
    header.config.packs_games = version == packed_version;
    check_config(header.config);
    load(config["possible_games"], header.progress.possible_games);
    load(config.at("scoring").at("streak_from"), header.progress.streak_from);
    if (config.contains("warnings")) load(config.at("warnings"), header.progress.warnings);
    if (config.contains("then")) load(config.at("then"), header.then);
    for (const NextRun& next : header.then) {
        check_config(next.config);
        require(next.config.engines.size() == 2, "a run that follows is not a match");
    }
    for_each_field(header.config, [&config](const char* name, const auto&... /*field*/) { config.erase(name); });
    for (const char* name : {"possible_games", "warnings", "then"}) config.erase(name);
    header.settings = json_text(config);
    return header;
}

std::string encode_job(const GameJob& job) {
    Json json{{"number", job.number},
              {"white", store(job.seats[0])},
              {"black", store(job.seats[1])},
              {"rules", store(job.rules)}};
    store_start(json, job.start, job.rules.chess960);
    return json_text(json);
}

GameJob decode_job(std::string_view line) {
    const Json json = parse_line(line);
    GameJob job;
    load(json.at("number"), job.number);
    load(json.at("white"), job.seats[0]);
    load(json.at("black"), job.seats[1]);
    load(json.at("rules"), job.rules);
    load_start(json, job.start);
    return job;
}

std::string encode_record(const GameRecord& record, bool chess960) {
    if (record.search_sums) return encode_packed(record);
    Json json = Json::object();
    json["white"] = record.engines[0];
    json["black"] = record.engines[1];
    json["started_at"] = record.started_at;
    json["duration_us"] = store(record.duration);
    if (!record.host.empty()) json["host"] = record.host;
    if (!record.facts[0].empty() || !record.facts[1].empty()) json["facts"] = record.facts;
    if (record.standard_error != std::array<std::string, 2>{}) json["stderr"] = record.standard_error;
    if (record.overruns != std::array{0, 0}) json["overruns"] = record.overruns;
    if (record.lateness != Duration()) json["late_us"] = store(record.lateness);
    if (!record.pv_flaws.empty()) json["pv_flaws"] = store(record.pv_flaws);
    const char* const ending = std::holds_alternative<Result>(record.ending) ? "result" : "fault";
    json[ending] = std::visit([](const auto& value) { return store(value); }, record.ending);
    store_start(json, record.start, chess960);

    std::string moves;
    for (const MoveRecord& move : record.moves) append_move(moves, move.move, chess960);
    json["moves"] = std::move(moves);
    for_each_column([&]<typename Figure>(const char* name, Figure MoveRecord::* figure) {
        if (std::ranges::all_of(record.moves, [&](const MoveRecord& move) { return move.*figure == Figure{}; })) return;
        Json::array_t column;
        column.reserve(record.moves.size());
        for (const MoveRecord& move : record.moves) column.push_back(store(move.*figure));
        json[name] = std::move(column);
    });
    return fmt::format("{}{},{}", record_prefix, record.number, std::string_view(json_text(json)).substr(1));
}

GameRecord decode_record(std::string_view line, const RunConfig& config) {
    if (config.packs_games && line.starts_with('[')) return decode_packed(line);
    const Json json = parse_line(line);
    GameRecord record;
    load(json.at("number"), record.number);
    require(record.number >= 0, "the game's number is negative");
    load(json.at("white"), record.engines[0]);
    load(json.at("black"), record.engines[1]);
    for (const int engine : record.engines)
        require(engine >= 0 && engine < std::ssize(config.engines), "no such engine");
    load(json.at("started_at"), record.started_at);
    load(json.at("duration_us"), record.duration);
    if (json.contains("host")) load(json.at("host"), record.host);
    if (json.contains("facts")) load(json.at("facts"), record.facts);
    if (json.contains("stderr")) json.at("stderr").get_to(record.standard_error);
    if (json.contains("overruns")) {
        for (const std::size_t side : {0U, 1U}) load(json.at("overruns").at(side), record.overruns[side]);
    }
    if (json.contains("late_us")) load(json.at("late_us"), record.lateness);
    if (json.contains("pv_flaws")) load(json.at("pv_flaws"), record.pv_flaws);
    if (json.contains("fault")) {
        load(json.at("fault"), record.ending.emplace<Fault>());
    } else {
        load(json.at("result"), record.ending.emplace<Result>());
    }

    Position position = load_start(json, record.start);
    for (const Move move : load_moves(json.at("moves"), position)) record.moves.emplace_back().move = move;
    for_each_column([&](const char* name, auto figure) {
        if (!json.contains(name)) return;
        const auto& column = json.at(name).get_ref<const Json::array_t&>();
        require(column.size() == record.moves.size(), "the figures do not fit the moves");
        for (std::size_t ply = 0; ply < column.size(); ++ply) load(column[ply], record.moves[ply].*figure);
    });
    for (const PvFlaw& flaw : record.pv_flaws)
        require(flaw.ply >= 0 && flaw.ply <= std::ssize(record.moves), "a flawed PV is of no move");
    return record;
}

std::optional<std::int64_t> peek_start_time(std::string_view line) {
    constexpr std::string_view key = R"("started_at":)";
    const std::size_t at = line.rfind(key);
    if (at == std::string_view::npos) return std::nullopt;
    std::int64_t time = 0;
    const bool is_read =
        std::from_chars(line.data() + at + key.size(), line.data() + line.size(), time).ec == std::errc();
    return is_read ? std::optional(time) : std::nullopt;
}

std::optional<std::int64_t> peek_number(std::string_view line) {
    std::int64_t number = 0;
    const std::string_view prefix = line.starts_with('[') ? "[" : record_prefix;
    if (!line.starts_with(prefix)) return std::nullopt;
    const auto read = std::from_chars(line.data() + prefix.size(), line.data() + line.size(), number);
    return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

}  // namespace assay::runner
