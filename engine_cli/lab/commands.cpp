#include "lab/command.hpp"
#include "lab/data/data_command.hpp"
#include "lab/fail_high/command.hpp"
#include "lab/pool/command.hpp"
#include "lab/suites/command.hpp"
#include "lab/train/speed_command.hpp"
#include "lab/train/train_command.hpp"
#include "lab/tune/tune_command.hpp"

namespace assay::lab {

std::vector<Command> commands() {
    std::vector<Command> table;
    table.push_back(tune_command());
    table.push_back(data_command());
    table.push_back(train_command());
    table.push_back(speed_command());
    table.push_back(fail_high_command());
    table.push_back(pool_command());
    table.push_back(suites_command());
    return table;
}

}  // namespace assay::lab
