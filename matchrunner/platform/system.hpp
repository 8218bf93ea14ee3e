#pragma once

namespace assay::runner::platform {

#ifdef _WIN32
inline constexpr bool is_windows = true;
using NativeHandle = void*;
inline constexpr NativeHandle no_handle = nullptr;
#else
inline constexpr bool is_windows = false;
using NativeHandle = int;
inline constexpr NativeHandle no_handle = -1;
#endif

/// Between the folders of a list such as PATH.
inline constexpr char list_separator = is_windows ? ';' : ':';

}  // namespace assay::runner::platform
