#pragma once

#include "eval/classical/eval_info.hpp"

// Deprecated: include eval/classical/eval_info.hpp.
