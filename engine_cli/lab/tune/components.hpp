#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/tune/samples.hpp"

/// What the positions can tell about the weights, whatever their labels. It follows from how often each weight counts.
namespace assay::lab {

struct Correlation {
    int first;
    int second;
    double coefficient;
};

/// The pairs of score weights whose counts go together most closely, so that the data can hardly tell them apart.
[[nodiscard]] std::vector<Correlation> most_correlated(std::span<const Sample> samples, std::size_t pairs);

/// A way to change many weights together.
struct Component {
    struct Part {
        int weight;
        /// In the component, where every weight's counts are scaled to the same size.
        double loading;
        /// The same in the weight's own units.
        double step;
    };

    /// Of the scaled counts along it. A weight that is independent of all others has 1.
    double variance = 0;
    std::vector<Part> parts;
};

struct PrincipalComponents {
    std::size_t positions = 0;
    /// Weights that count in none of the positions. They are in no component.
    int unused = 0;
    /// Changes that alter no position's score, each among as few weights as elimination finds.
    std::vector<Component> unfixed;
    /// The rest, from the least variance up.
    std::vector<Component> fixed;
};

/// Of the counts in each of the evaluation's sums, over at most 200,000 of the samples.
[[nodiscard]] PrincipalComponents principal_components(std::span<const Sample> samples);

/// Its main terms, such as "+1.00 piece_value[1], -1.00 knight_square[2][2] and 31 more".
[[nodiscard]] std::string describe(const Component& component);

/// A section of the tuner's report.
[[nodiscard]] std::string describe(const PrincipalComponents& components);

}  // namespace assay::lab
