// The game's window: its OpenGL context and its input, through SDL.
#pragma once

#include "render/renderer.hpp"
#include "world/input_state.hpp"

#include <memory>

struct SDL_GLContextState;
struct SDL_Window;

namespace tenon {

/// A program has one at most. It stays hidden until it has something to show.
class Window {
public:
    /// Fails if there is no display, or no driver for OpenGL 4.1.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const std::string& title, PixelSize size);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Passes on the keyboard and the mouse since the last call. False once the user has closed the window.
    [[nodiscard]] bool poll(InputState& input) const;

    /// Shows the game's view, and waits for the display.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, Quality quality);

    [[nodiscard]] Result<> save_screenshot(const LiveWorld& world, ModelCache& models, PixelSize size,
                                           const std::filesystem::path& file, Quality quality);

private:
    Window() = default;

    Result<> set_up(const std::string& title, PixelSize size);

    SDL_Window* window_ = nullptr;
    SDL_GLContextState* context_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Viewport> viewport_;
    bool shown_ = false;
};

}  // namespace tenon
