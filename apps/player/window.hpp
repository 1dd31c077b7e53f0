// The game's window: its OpenGL context and its input, through SDL.
#pragma once

#include "render/renderer.hpp"
#include "world/input/input_state.hpp"

#include <tenon/display.hpp>

#include <memory>

struct SDL_GLContextState;
struct SDL_Window;

namespace tenon {

[[nodiscard]] PixelSize window_size_for(const Display& display);

/// A program has one at most. It stays hidden until it has something to show.
class Window {
public:
    /// Fails if there is no display, or no driver for OpenGL 4.1.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const std::string& title);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// What the user asked of the window itself.
    struct Wishes {
        bool close = false;
        bool switch_fullscreen = false;
        bool switch_statistics = false;
    };

    /// Passes on the keyboard and the mouse since the last call.
    [[nodiscard]] Wishes poll(InputState& input) const;

    // Each does nothing unless that is a change.
    void apply(const Display& display);
    void lock_cursor(bool locked);

    [[nodiscard]] PixelSize size() const;
    [[nodiscard]] const DrawStatistics& statistics() const { return viewport_->statistics(); }

    /// Shows the game's view, and with vsync waits for the display.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, const DrawOptions& options);

    [[nodiscard]] Result<> save_screenshot(const LiveWorld& world, ModelCache& models, PixelSize size,
                                           const std::filesystem::path& file, const DrawOptions& options);

private:
    Window() = default;

    Result<> set_up(const std::string& title);
    void wait_for_refresh();

    SDL_Window* window_ = nullptr;
    SDL_GLContextState* context_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Viewport> viewport_;
    std::optional<Display> display_;
    bool shown_ = false;
    bool paces_itself_ = false;       // Where the driver has no vsync.
    std::uint64_t last_refresh_ = 0;  // in nanoseconds
};

}  // namespace tenon
