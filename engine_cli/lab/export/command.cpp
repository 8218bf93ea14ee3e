#include "lab/export/command.hpp"

#include <fmt/format.h>

#include <iostream>

#include "lab/command/output.hpp"
#include "lab/corpus/corpus_file.hpp"
#include "lab/corpus/reader.hpp"
#include "lab/corpus/training_file.hpp"
#include "lab/export/formats.hpp"
#include "support/compression.hpp"
#include "support/text.hpp"

namespace assay::lab {
namespace {

enum class ExportFormat { viriformat, bullet, text };

class Exporter {
public:
    Exporter(ExportFormat format, runner::Compression compression, runner::AppendFile& file)
        : format_(format), compression_(compression), file_(file) {}

    void add_position(const Position& position, Score white_score, int white_points) {
        (format_ == ExportFormat::bullet ? append_bullet : append_text)(bytes_, position, white_score, white_points);
        add_count({0, 1});
    }

    void add_game(const LabelledGame& game) {
        if (format_ == ExportFormat::viriformat) return add_count(append_viriformat(bytes_, game));
        for (const LabelledPosition& quiet : game.quiet) {
            if (quiet.white_score) add_position(quiet.position, *quiet.white_score, game.white_points);
        }
    }

    ExportCount finish() {
        if (!bytes_.empty()) flush();
        return count_;
    }

private:
    void add_count(ExportCount added) {
        constexpr std::size_t block_bytes = 4 << 20;
        count_.games += added.games;
        count_.positions += added.positions;
        if (bytes_.size() >= block_bytes) flush();
    }

    void flush() {
        file_.append(runner::compress_member(bytes_, compression_));
        bytes_.clear();
    }

    ExportFormat format_;
    runner::Compression compression_;
    runner::AppendFile& file_;
    std::string bytes_;
    ExportCount count_;
};

ExportFormat export_format(const Arguments& arguments) {
    const std::string name = arguments.required("format");
    if (name != "viriformat") return name == "bullet" ? ExportFormat::bullet : ExportFormat::text;
    for (const std::string& path : arguments.operands()) {
        if (TrainingFile::is_one(path) || CorpusFile(path).format() != RecordFormat::pgn) {
            throw arguments.refusal("format", "it holds whole games, and " + path + " has single positions");
        }
    }
    return ExportFormat::viriformat;
}

int run_export(const Arguments& arguments) {
    const std::string out_path = arguments.required("out");
    const ExportFormat format = export_format(arguments);
    const runner::Compression compression = runner::compression_for(out_path);
    const std::size_t threads = threads_of(arguments);
    check_writable(out_path, arguments.operands());
    std::vector<std::string> training_files;
    std::vector<std::string> texts;
    for (const std::string& path : arguments.operands())
        (TrainingFile::is_one(path) ? training_files : texts).push_back(path);
    const std::vector<CorpusSource> sources = corpus_sources(texts, arguments, std::cerr);

    ExportCount count;
    write_file(out_path, [&](runner::AppendFile& file) {
        Exporter exporter(format, compression, file);
        for (const std::string& path : training_files) {
            TrainingFile(path).for_each([&](const Record& record, const Position& position, bool /*held_out*/) {
                exporter.add_position(position, record.white_score(), record.white_points());
            });
        }
        const auto take = [&](std::span<const LabelledGame> games) {
            for (const LabelledGame& game : games) exporter.add_game(game);
        };
        if (!sources.empty()) std::cout << read_corpus(sources, threads, std::cerr, take).summary() << std::flush;
        count = exporter.finish();
        if (count.positions == 0) throw std::runtime_error("no position has a score");
    });
    const auto counted = [](std::uint64_t number, std::string_view noun) {
        return runner::counted(static_cast<std::int64_t>(number), noun);
    };
    std::cout << fmt::format("Wrote {}: {}{}\n", out_path, counted(count.positions, "position"),
                             format == ExportFormat::viriformat ? " in " + counted(count.games, "game") : "");
    return 0;
}

}  // namespace

Command export_command() {
    const runner::FlagGroup options{
        "Options",
        {{"format", "viriformat|bullet|text", "Whole games, or quiet positions as 32 bytes or as lines (required)"},
         {"out", "FILE", "The file to write (required); compressed if it ends in .gz or .zst"},
         scores_flag,
         threads_flag}};
    return {"export",
            "FILE...",
            1,
            runner::any_number,
            "Write games (PGN), positions (EPD) or training files in another trainer's format",
            {options},
            run_export};
}

}  // namespace assay::lab
