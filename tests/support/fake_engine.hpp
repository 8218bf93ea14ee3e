#pragma once

#include <string>
#include <vector>

#include "model/engine_spec.hpp"

namespace assay::testing {

/// The fake engine, with the flags of fake_engine/script.hpp. Needs the library with_fake_engine.
inline runner::EngineSpec fake_engine(runner::Protocol protocol, std::vector<std::string> flags = {}) {
    runner::EngineSpec spec;
    spec.name = "fake";
    spec.label = "./fake";
    spec.command = FAKE_ENGINE;
    spec.args = std::move(flags);
    spec.protocol = protocol;
    return spec;
}

/// A shell script, in which "$0" is the fake engine.
inline runner::EngineSpec wrapped_fake_engine(runner::Protocol protocol, const std::string& script) {
    runner::EngineSpec spec = fake_engine(protocol, {"-c", script, FAKE_ENGINE});
    spec.command = "/bin/sh";
    return spec;
}

}  // namespace assay::testing
