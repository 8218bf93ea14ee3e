#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <span>
#include <string_view>

#include "platform/posix/pipe.hpp"

namespace assay::runner {

/// The runner's end of a pipe to or from a child. A read or write that would have to wait fails with `would_block`.
class ChildPipe {
public:
    explicit ChildPipe(boost::asio::io_context& context) : stream_(context) {}

    void close() {
        boost::system::error_code ignored;
        stream_.close(ignored);  // NOLINT(bugprone-unused-return-value)
    }

protected:
    using Stream = boost::asio::posix::basic_stream_descriptor<boost::asio::io_context::executor_type>;

    void adopt(Descriptor& end) {
        stream_.assign(end.release());
        stream_.non_blocking(true);
    }

    Stream stream_;
};

class PipeFromChild : public ChildPipe {
public:
    using ChildPipe::ChildPipe;

    /// Returns the child's end.
    [[nodiscard]] Descriptor open() {
        Pipe pipe;
        adopt(pipe.read_end);
        return std::move(pipe.write_end);
    }

    std::size_t read_some(std::span<char> space, boost::system::error_code& error) {
        return stream_.read_some(boost::asio::buffer(space.data(), space.size()), error);
    }
    void async_read_some(std::span<char> space, auto handler) {
        stream_.async_read_some(boost::asio::buffer(space.data(), space.size()), std::move(handler));
    }
    /// Until there is something to read, or the end.
    void async_wait(auto handler) { stream_.async_wait(Stream::wait_read, std::move(handler)); }
    void cancel() { stream_.cancel(); }
};

class PipeToChild : public ChildPipe {
public:
    using ChildPipe::ChildPipe;

    /// Returns the child's end.
    [[nodiscard]] Descriptor open() {
        Pipe pipe;
        adopt(pipe.write_end);
        return std::move(pipe.read_end);
    }

    std::size_t write_some(std::string_view bytes, boost::system::error_code& error) {
        return stream_.write_some(boost::asio::buffer(bytes), error);
    }
    /// Until there is room.
    void async_wait(auto handler) { stream_.async_wait(Stream::wait_write, std::move(handler)); }
};

}  // namespace assay::runner
