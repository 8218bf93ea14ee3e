#include "platform/windows/child_pipes.hpp"

#include <boost/nowide/convert.hpp>

#include "platform/windows/win32.hpp"

namespace assay::runner {
namespace {

using boost::system::error_code;

struct PipeEnds {
    Descriptor runner;
    Descriptor child;
};

/// Only a named pipe can be used without blocking. The child's end is an ordinary one, as programs expect.
PipeEnds make_named_pipe(DWORD direction, DWORD access_of_child) {
    constexpr DWORD capacity = 1 << 16;
    const std::wstring name = boost::nowide::widen(R"(\\.\pipe\matchrunner-)" + platform::random_name());
    PipeEnds ends;
    ends.runner = platform::owned(
        ::CreateNamedPipeW(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                           PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, capacity, capacity, 0, nullptr));
    if (ends.runner)
        ends.child =
            platform::owned(::CreateFileW(name.c_str(), access_of_child, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    if (!ends.child) platform::throw_last_error("cannot make a pipe");
    return ends;
}

Descriptor make_event() {
    Descriptor event(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    if (!event) platform::throw_last_error("cannot make an event");
    return event;
}

error_code last_pipe_error() {
    const DWORD cause = ::GetLastError();
    if (cause == ERROR_BROKEN_PIPE) return boost::asio::error::eof;
    return {static_cast<int>(cause), boost::system::system_category()};
}

}  // namespace

Descriptor PipeFromChild::open() {
    PipeEnds ends = make_named_pipe(PIPE_ACCESS_INBOUND, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    has_read_ = make_event();
    stream_.assign(ends.runner.release());
    return std::move(ends.child);
}

std::size_t PipeFromChild::read_some(std::span<char> space, error_code& error) {
    const HANDLE pipe = stream_.native_handle();
    DWORD count = 0;
    error = ::PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) ? error_code() : last_pipe_error();
    if (!error && count == 0) error = boost::asio::error::would_block;
    if (error) return 0;
    // The event's lowest bit keeps the end of this read from Asio's completion port.
    OVERLAPPED read{};
    read.hEvent = reinterpret_cast<HANDLE>(reinterpret_cast<std::uintptr_t>(has_read_.get()) | 1);
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(count, space.size()));
    const bool has_begun =
        ::ReadFile(pipe, space.data(), wanted, nullptr, &read) || ::GetLastError() == ERROR_IO_PENDING;
    if (has_begun && ::GetOverlappedResult(pipe, &read, &count, TRUE)) return count;
    error = last_pipe_error();
    return 0;
}

void PipeFromChild::async_wait(PipeHandler handler) {
    // A read of no bytes ends when there are some. The end of the pipe is left for `read_some` to find.
    boost::asio::windows::overlapped_ptr read(
        stream_.get_executor(), [handler = std::move(handler)](const error_code& error, std::size_t /*count*/) {
            handler(error.value() == ERROR_BROKEN_PIPE ? error_code() : error);
        });
    static char nothing = 0;
    if (::ReadFile(stream_.native_handle(), &nothing, 0, nullptr, read.get()) || ::GetLastError() == ERROR_IO_PENDING) {
        read.release();
    } else {
        read.complete({static_cast<int>(::GetLastError()), boost::system::system_category()}, 0);
    }
}

void PipeFromChild::cancel() {
    ::CancelIoEx(stream_.native_handle(), nullptr);
}

void PipeFromChild::close() {
    error_code ignored;
    stream_.close(ignored);
}

Descriptor PipeToChild::open() {
    PipeEnds ends = make_named_pipe(PIPE_ACCESS_OUTBOUND, GENERIC_READ | FILE_WRITE_ATTRIBUTES);
    has_written_.assign(make_event().release());
    pipe_ = std::move(ends.runner);
    return std::move(ends.child);
}

std::size_t PipeToChild::write_some(std::string_view bytes, error_code& error) {
    error = {};
    if (is_writing_ && ::WaitForSingleObject(has_written_.native_handle(), 0) == WAIT_TIMEOUT) {
        error = boost::asio::error::would_block;
        return 0;
    }
    bytes_ = bytes;
    write_ = {};
    write_.hEvent = has_written_.native_handle();
    const bool is_done = ::WriteFile(pipe_.get(), bytes_.data(), static_cast<DWORD>(bytes_.size()), nullptr, &write_);
    is_writing_ = !is_done && ::GetLastError() == ERROR_IO_PENDING;
    if (is_done || is_writing_) return bytes.size();
    error = last_pipe_error();
    return 0;
}

void PipeToChild::close() {
    if (std::exchange(is_writing_, false)) {
        DWORD count = 0;
        ::CancelIoEx(pipe_.get(), &write_);
        ::GetOverlappedResult(pipe_.get(), &write_, &count, TRUE);
    }
    pipe_ = Descriptor();
    error_code ignored;
    has_written_.close(ignored);
}

}  // namespace assay::runner
