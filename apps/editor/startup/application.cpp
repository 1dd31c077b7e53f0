#include "editor/startup/application.hpp"

#include "base/os/machine.hpp"
#include "editor/context/graphics.hpp"
#include "editor/theme/theme.hpp"

#include <tenon/text.hpp>

#include <QApplication>
#include <clocale>
#include <cstdio>

namespace tenon::editor {
namespace {

constexpr const char* display_advice =
    "start it from a desktop, or play without a window with 'tenon run --headless'";

/// X11 comes first where both are there, because Wayland does not let a program place its floating panels.
bool uses_wayland() {
    return !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           (qEnvironmentVariableIsEmpty("DISPLAY") || qgetenv("QT_QPA_PLATFORM").startsWith("wayland"));
}

/// Explains why Qt aborts when it finds no display or no driver. Qt's own warnings suggest the wrong causes.
void explain_fatal_message(QtMsgType type, const QMessageLogContext& /*where*/, const QString& message) {
    if (type != QtFatalMsg) {
        return;
    }
    const char* variable = uses_wayland() ? "WAYLAND_DISPLAY" : "DISPLAY";
    const std::string cause =
        message.contains("platform plugin")
            ? concat("cannot connect to the display ", quote(qgetenv(variable).toStdString()), "; check ",
                     variable, " and ", display_advice)
            : no_driver_message(message.toStdString());
    std::fputs(concat(to_string(fail(cause).error()), '\n').c_str(), stderr);
    std::_Exit(1);
}

}  // namespace

Result<std::unique_ptr<Application>> Application::start() {
    if (!os::has_display()) {
        return fail(concat("the editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set; ",
                           display_advice));
    }
    const QtMessageHandler usual_handler = qInstallMessageHandler(&explain_fatal_message);
    std::unique_ptr<Application> application{new Application};
    Result<std::unique_ptr<Graphics>> graphics = Graphics::create();
    qInstallMessageHandler(usual_handler);

    if (!graphics) {
        return std::unexpected{graphics.error()};
    }
    application->graphics_ = *std::move(graphics);
    return apply_theme().transform([&] { return std::move(application); });
}

Application::Application() {
    qputenv("QT_QPA_PLATFORM", uses_wayland() ? "wayland" : "xcb");
    os::use_system_cursors();
    os::silence_sound_driver();
    Graphics::configure_qt();
    QApplication::setOrganizationName("tenon");
    QApplication::setApplicationName("editor");
    qt_ = std::make_unique<QApplication>(argument_count_, arguments_.data());
    // Qt has just adopted the desktop's locale, which would change how scripts format numbers and sort
    // strings. The game runs in the C locale. Qt's own formatting does not depend on this, but it needs
    // UTF-8.
    std::setlocale(LC_ALL, "C");          // NOLINT(concurrency-mt-unsafe): no other thread of ours runs yet
    std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): as above
    QApplication::setQuitOnLastWindowClosed(false);  // Another project's window may open next.
}

Application::~Application() = default;

}  // namespace tenon::editor
