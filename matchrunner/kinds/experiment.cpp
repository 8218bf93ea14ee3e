#include "kinds/experiment.hpp"

#include <fmt/format.h>

#include "journal/json_values.hpp"

namespace assay::runner {
namespace {

template <std::size_t Index = 0>
Experiment experiment_named(std::string_view name) {
    if constexpr (Index < std::variant_size_v<Experiment>) {
        using Kind = std::variant_alternative_t<Index, Experiment>;
        return Kind::name == name ? Experiment(Kind()) : experiment_named<Index + 1>(name);
    } else {
        throw std::runtime_error(fmt::format("this matchrunner knows no kind of run named \"{}\"", name));
    }
}

}  // namespace

RunSetup::RunSetup(RunConfig common, Experiment own) : config(std::move(common)), experiment(std::move(own)) {
    config.kind = std::visit([](const auto& kind) { return kind.name; }, experiment);
}

JournalHeader header_of(const RunSetup& setup) {
    Json settings = Json::object();
    const auto write = [&settings](const char* name, const auto& value) { settings[name] = store(value); };
    std::visit([&write](const auto& kind) { kind.for_each_setting(kind, write); }, setup.experiment);
    return {setup.config, setup.progress, json_text(settings), setup.then};
}

RunSetup setup_from(const JournalHeader& header) {
    RunSetup setup(header.config, experiment_named(header.config.kind));
    setup.progress = header.progress;
    setup.then = header.then;
    const Json settings = Json::parse(header.settings);
    const auto read = [&settings](const char* name, auto& value) { load(settings.at(name), value); };
    std::visit([&read](auto& kind) { kind.for_each_setting(kind, read); }, setup.experiment);
    if (!std::visit([&setup](const auto& kind) { return kind.fits(setup.config); }, setup.experiment)) {
        throw std::runtime_error("the settings do not fit the kind of run");
    }
    return setup;
}

}  // namespace assay::runner
