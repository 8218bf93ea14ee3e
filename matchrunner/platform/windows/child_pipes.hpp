#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/windows/object_handle.hpp>
#include <boost/asio/windows/overlapped_ptr.hpp>
#include <boost/asio/windows/stream_handle.hpp>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "platform/descriptor.hpp"

/// The interface of posix/child_pipes.hpp. Windows tells when a transfer has ended, and not when one could be made, so
/// that is made up here.
namespace assay::runner {

using PipeHandler = std::function<void(const boost::system::error_code&)>;

class PipeFromChild {
public:
    explicit PipeFromChild(boost::asio::io_context& context) : stream_(context) {}

    [[nodiscard]] Descriptor open();
    std::size_t read_some(std::span<char> space, boost::system::error_code& error);
    void async_read_some(std::span<char> space, auto handler) {
        stream_.async_read_some(boost::asio::buffer(space.data(), space.size()), std::move(handler));
    }
    void async_wait(PipeHandler handler);
    void cancel();
    void close();

private:
    boost::asio::windows::stream_handle stream_;
    Descriptor has_read_;  ///< An event, for `read_some`.
};

/// A write is taken whole, and goes on by itself. The next would block until it has ended.
class PipeToChild {
public:
    explicit PipeToChild(boost::asio::io_context& context) : has_written_(context) {}
    PipeToChild(const PipeToChild&) = delete;
    PipeToChild& operator=(const PipeToChild&) = delete;
    ~PipeToChild() { close(); }

    [[nodiscard]] Descriptor open();
    std::size_t write_some(std::string_view bytes, boost::system::error_code& error);
    void async_wait(PipeHandler handler) { has_written_.async_wait(std::move(handler)); }
    void close();

private:
    Descriptor pipe_;
    boost::asio::windows::object_handle has_written_;  ///< The event of `write_`.
    OVERLAPPED write_{};
    std::string bytes_;  ///< Of the last write, which needs them until it ends.
    bool is_writing_ = false;
};

}  // namespace assay::runner
