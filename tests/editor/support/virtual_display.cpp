#include "editor/support/virtual_display.hpp"

#include "support/scratch.hpp"
#include "support/waiting.hpp"

#include <QStandardPaths>

namespace tenon::testing {
namespace {

os::Process start_server(std::vector<std::string> arguments) {
    const QString program = QStandardPaths::findExecutable("Xvfb");
    if (program.isEmpty()) {
        throw std::runtime_error{"these tests need Xvfb; ./dev test installs it or says how to"};
    }
    // Xvfb picks a free display, and prints its number when it is ready.
    arguments.append_range(
        std::array{"-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"});
    return must(os::Process::start({.program = program.toStdString(), .arguments = std::move(arguments)}));
}

}  // namespace

VirtualDisplay::VirtualDisplay(std::vector<std::string> extra_arguments)
    : server_(start_server(std::move(extra_arguments))) {
    if (!wait_until([this] { return server_.poll(100) || server_.output().contains('\n'); }) ||
        server_.exit_code()) {
        throw std::runtime_error{"Xvfb did not start: " + server_.errors()};
    }
    name_ = ":" + server_.output().substr(0, server_.output().find('\n'));
}

}  // namespace tenon::testing
