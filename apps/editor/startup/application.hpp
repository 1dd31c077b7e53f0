// What must be there before any window can be: Qt on a display, the theme, and OpenGL. One for each process.
#pragma once

#include <tenon/diagnostic.hpp>

#include <array>
#include <memory>

class QApplication;

namespace tenon::editor {

class Graphics;

class Application {
public:
    /// Where Qt itself gives up, it cannot be returned from: then this prints the cause and the cure, and
    /// exits with code 1.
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
