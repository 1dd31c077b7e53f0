#include "player/window.hpp"

#include "assets/image.hpp"
#include "base/os/machine.hpp"
#include "base/profiling/profiler.hpp"
#include "runtime/settings/display_settings.hpp"
#include "world/live_world.hpp"

#include <tenon/text.hpp>

#include <SDL3/SDL.h>

#include <utility>

namespace tenon {
namespace {

constexpr const char* headless_hint = "or add --headless to play without a window";

/// Both SDL's scancodes and Key are USB HID usage codes.
static_assert(SDL_SCANCODE_A == static_cast<int>(Key::a) &&
              SDL_SCANCODE_RGUI == static_cast<int>(Key::right_super));

Result<> connect_to_display() {
    if (!os::has_display()) {
        return fail(
            concat("there is no display to open a window on; run this from a desktop, ", headless_hint));
    }
    os::use_system_cursors();
    // Without this hint, SDL would fall back to a driver that shows nothing.
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    if (!SDL_Init(SDL_INIT_VIDEO)) {
        return fail(concat("cannot connect to the display (", SDL_GetError(),
                           "); check DISPLAY or WAYLAND_DISPLAY, ", headless_hint));
    }
    return {};
}

/// Returns the largest scale at which a window of that size fits on the screen.
float largest_scale(PixelSize size, SDL_DisplayID display) {
    SDL_Rect room{};
    return SDL_GetDisplayUsableBounds(display, &room)
               ? std::min(static_cast<float>(room.w) / static_cast<float>(size.width),
                          static_cast<float>(room.h) / static_cast<float>(size.height))
               : 1;
}

/// Returns the scale for the window size. X11 measures windows in pixels, so on a 200% display the window
/// must be twice as large, as far as it fits on the screen.
float scale_for(PixelSize size, SDL_DisplayID display) {
    return std::max(1.0F, std::min(SDL_GetDisplayContentScale(display), largest_scale(size, display)));
}

void set_icon(SDL_Window& window, Image icon) {
    if (!icon.pixels.empty()) {
        SDL_Surface* const surface = SDL_CreateSurfaceFrom(icon.width, icon.height, SDL_PIXELFORMAT_RGBA32,
                                                           icon.pixels.data(), icon.width * 4);
        SDL_SetWindowIcon(&window, surface);
        SDL_DestroySurface(surface);
    }
}

std::optional<MouseButton> mouse_button(int number) {
    using enum MouseButton;
    constexpr std::array buttons{left, middle, right, back, forward};
    const auto index = static_cast<std::size_t>(number - SDL_BUTTON_LEFT);
    return index < buttons.size() ? std::optional{buttons.at(index)} : std::nullopt;
}

/// Forwards one event. SDL itself releases held keys when the window loses keyboard focus.
void forward_event(const SDL_Event& event, float pixel_density, InputState& input) {
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        if (event.key.scancode <= SDL_SCANCODE_RGUI) {
            input.set_key(static_cast<Key>(event.key.scancode), event.key.down);
        }
        if (event.key.down && (event.key.mod & SDL_KMOD_CTRL) != 0 && (event.key.mod & SDL_KMOD_ALT) == 0 &&
            event.key.key <= SDLK_Z) {
            input.press_shortcut(static_cast<char>(event.key.key), [] {
                const std::unique_ptr<char, void (*)(void*)> text{SDL_GetClipboardText(), &SDL_free};
                return std::string{text.get()};
            });
        }
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        if (const std::optional<MouseButton> button = mouse_button(event.button.button)) {
            input.set_mouse_button(*button, event.button.down);
        }
        break;
    case SDL_EVENT_MOUSE_MOTION:
        input.move_mouse(Vec2{event.motion.x, event.motion.y} * pixel_density,
                         Vec2{event.motion.xrel, event.motion.yrel} * pixel_density);
        break;
    case SDL_EVENT_TEXT_INPUT:
        input.type_text(event.text.text);
        break;
    case SDL_EVENT_TEXT_EDITING:
        input.set_composition(event.edit.text);
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        input.turn_wheel({event.wheel.x, event.wheel.y});
        break;
    default:
        break;
    }
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowIdentity& identity) {
    std::unique_ptr<Window> window{new Window};
    return window->set_up(identity).transform([&window] { return std::move(window); });
}

Result<> Window::set_up(const WindowIdentity& identity) {
    SDL_SetAppMetadata(identity.title.c_str(), nullptr, identity.window_class.c_str());
    if (Result<> connected = connect_to_display(); !connected) {
        return connected;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // The viewport has its own depth buffer.
    window_ = SDL_CreateWindow(identity.title.c_str(), PixelSize{}.width, PixelSize{}.height,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                   SDL_WINDOW_HIDDEN);
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr) {
        return fail(
            concat("cannot open a window with OpenGL 4.1 (", SDL_GetError(),
                   "); install your graphics card's driver or Mesa (libgl1-mesa-dri and libglx-mesa0 on "
                   "Debian), ",
                   headless_hint));
    }
    set_icon(*window_, identity.icon);
    return Renderer::create().transform([this](std::unique_ptr<Renderer> renderer) {
        renderer_ = std::move(renderer);
        viewport_ = std::make_unique<Viewport>(*renderer_);
    });
}

Window::~Window() {
    viewport_.reset();
    renderer_.reset();
    if (context_ != nullptr) {
        SDL_GL_DestroyContext(context_);
    }
    SDL_Quit();  // Closes the window too.
}

Window::Requests Window::poll(InputState& input) const {
    SDL_PumpEvents();
    Requests requests;
    // The gamepad events lie between these two ranges, and stay in the queue for Gamepads.
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_JOYSTICK_AXIS_MOTION - 1) > 0) {
        const bool is_press = event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat;
        requests.close |= event.type == SDL_EVENT_QUIT;
        requests.toggle_fullscreen |= is_press && event.key.scancode == SDL_SCANCODE_F11;
        requests.toggle_statistics |= is_press && event.key.scancode == SDL_SCANCODE_F3;
        forward_event(event, SDL_GetWindowPixelDensity(window_), input);
    }
    SDL_FlushEvents(SDL_EVENT_FINGER_DOWN, SDL_EVENT_LAST);
    return requests;
}

void Window::apply(const Display& display) {
    const std::optional<Display> before = std::exchange(display_, display);
    if (before == display) {
        return;
    }
    limits_frame_rate_ = !SDL_GL_SetSwapInterval(display.vsync ? 1 : 0) && display.vsync;
    const bool has_size = display.width > 0 && display.height > 0;
    const PixelSize size = window_size_for(display);
    SDL_DisplayMode mode{};
    const bool has_mode =
        has_size && SDL_GetClosestFullscreenDisplayMode(SDL_GetDisplayForWindow(window_), size.width,
                                                        size.height, 0, true, &mode);
    SDL_SetWindowFullscreenMode(window_, has_mode ? &mode : nullptr);
    SDL_SetWindowFullscreen(window_, display.fullscreen);
    if (!before || before->width != display.width || before->height != display.height) {
        const SDL_DisplayID screen = SDL_GetDisplayForWindow(window_);
        // A window manager fits a new window to the screen, but not one that grows. The player could then no
        // longer reach the menu in which they chose the size.
        const float scale =
            std::min(scale_for(size, screen), before ? largest_scale(size, screen) : HUGE_VALF);
        SDL_SetWindowSize(window_, static_cast<int>(static_cast<float>(size.width) * scale),
                          static_cast<int>(static_cast<float>(size.height) * scale));
    }
    SDL_SyncWindow(window_);
}

void Window::follow(InputState& input) {
    if (SDL_GetWindowRelativeMouseMode(window_) != input.cursor_locked()) {
        SDL_SetWindowRelativeMouseMode(window_, input.cursor_locked());
    }
    if (SDL_TextInputActive(window_) != input.text_input()) {
        input.text_input() ? SDL_StartTextInput(window_) : SDL_StopTextInput(window_);
    }
    if (input.text_input()) {
        const glm::ivec2 caret{
            glm::clamp(input.caret_position() / SDL_GetWindowPixelDensity(window_), 0.0F, 1e5F)};
        const SDL_Rect area{.x = caret.x, .y = caret.y, .w = 1, .h = 1};
        SDL_SetTextInputArea(window_, &area, 0);
    }
    if (const std::optional<std::string> copied = input.take_copied_text()) {
        SDL_SetClipboardText(copied->c_str());
    }
}

PixelSize Window::size() const {
    PixelSize size;
    SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    return {.width = std::max(size.width, 1), .height = std::max(size.height, 1)};
}

Result<> Window::draw(const LiveWorld& world, ModelCache& models, const DrawOptions& options) {
    renderer_->prepare(plan_, options.quality);
    renderer_->set_starting_level(std::exchange(drawn_scenes_, world.scenes()) != world.scenes());
    if (!std::exchange(shown_, true)) {
        SDL_ShowWindow(window_);
    }
    if ((SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0) {
        SDL_Delay(16);  // Nothing else limits the frame rate while the window is minimized.
        return {};
    }
    return viewport_->draw(world, models, game_views(world, models, size()), 0, options).transform([this] {
        const TimedZone zone{"Wait for the display"};
        SDL_GL_SwapWindow(window_);
        if (limits_frame_rate_) {
            wait_for_refresh();
        }
    });
}

void Window::wait_for_refresh() {
    const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window_));
    const double rate = mode != nullptr && mode->refresh_rate >= 1 ? mode->refresh_rate : 60;
    const std::uint64_t now = SDL_GetTicksNS();
    last_refresh_ = std::max(now, last_refresh_ + static_cast<std::uint64_t>(1e9 / rate));
    SDL_DelayNS(last_refresh_ - now);
}

Result<Image> Window::capture(const LiveWorld& world, ModelCache& models, PixelSize size,
                              const DrawOptions& options) {
    // A viewport of its own, so that the window's render targets keep their size.
    return Viewport{*renderer_}.capture(world, models, game_views(world, models, size), options);
}

}  // namespace tenon
