// The game's window: its OpenGL context and its input, through SDL.
#pragma once

#include "render/frame/program_plan.hpp"
#include "render/renderer.hpp"
#include "world/input/input_state.hpp"

#include <tenon/display.hpp>

#include <memory>

struct SDL_GLContextState;
struct SDL_Window;

namespace tenon {

struct WindowIdentity {
    std::string title;
    std::string window_class;  ///< By this, the desktop matches the window with the game's desktop entry.
    Image icon;                ///< It may be empty.
};

/// A program can have only one window. The window stays hidden until the first frame is drawn.
class Window {
public:
    /// Fails if there is no display, or no driver for OpenGL 4.1.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const WindowIdentity& identity);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// The user's requests to the window, as opposed to input for the game.
    struct Requests {
        bool close = false;
        bool toggle_fullscreen = false;
        bool toggle_statistics = false;
    };

    /// Forwards the keyboard and mouse input since the last call.
    [[nodiscard]] Requests poll(InputState& input) const;

    // These two do nothing if the value has not changed.
    void apply(const Display& display);

    /// Locks the cursor and turns text input on, as the game asks.
    void follow(InputState& input);

    [[nodiscard]] PixelSize size() const;
    [[nodiscard]] const DrawStatistics& statistics() const { return viewport_->statistics(); }

    /// Compiles these programs before the next frame is drawn, and again when the quality changes.
    void use_plan(ProgramPlan plan) { plan_ = std::move(plan); }

    /// Draws the game's view. With vsync, it also waits for the display to refresh.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, const DrawOptions& options);

    /// Renders the game's view into memory, at any size.
    [[nodiscard]] Result<Image> capture(const LiveWorld& world, ModelCache& models, PixelSize size,
                                        const DrawOptions& options);

private:
    Window() = default;

    Result<> set_up(const WindowIdentity& identity);
    void wait_for_refresh();

    SDL_Window* window_ = nullptr;
    SDL_GLContextState* context_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Viewport> viewport_;
    ProgramPlan plan_;
    std::vector<Scene> drawn_scenes_;
    std::optional<Display> display_;
    bool shown_ = false;
    bool limits_frame_rate_ = false;  // True if the driver has no vsync.
    std::uint64_t last_refresh_ = 0;  // In nanoseconds.
};

}  // namespace tenon
