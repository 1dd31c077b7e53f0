// Sets up what every window needs: Qt with a display, the theme, and OpenGL. There is one per process.
#pragma once

#include <tenon/diagnostic.hpp>

#include <array>
#include <memory>

class QApplication;

namespace tenon::editor {

class Graphics;

class Application {
public:
    /// Starts Qt. A fatal error in Qt cannot be returned, so in that case this prints the cause and the fix,
    /// and exits with code 1.
    [[nodiscard]] static Result<std::unique_ptr<Application>> start();
    ~Application();

    [[nodiscard]] Graphics& graphics() { return *graphics_; }

private:
    Application();

    // Qt keeps pointers to these.
    std::string name_ = "tenon-editor";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int argument_count_ = 1;

    std::unique_ptr<QApplication> qt_;
    std::unique_ptr<Graphics> graphics_;
};

}  // namespace tenon::editor
