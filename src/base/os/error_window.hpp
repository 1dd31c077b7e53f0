// Shows an error to a player who has no terminal. It is inline, because an exported game's launcher links no
// library.
#pragma once

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace tenon::os {

/// Breaks long lines at spaces, because a message box grows as wide as its longest line.
[[nodiscard]] inline std::string wrapped_for_window(std::string text) {
    constexpr std::size_t width = 80;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == ' ' && at - line_start >= width)) {
            text[at] = '\n';
            line_start = at + 1;
        }
    }
    return text;
}

/// Shows a message box with the SDL library in `libraries`, and waits until it is closed. Returns false if
/// there is no display, or the library does not load.
inline bool show_error_window(const std::filesystem::path& libraries, const std::string& title,
                              const std::string& text) {
    using Show = bool (*)(std::uint32_t flags, const char* title, const char* text, void* parent);
    constexpr std::uint32_t error_style = 0x10;
    void* const sdl = ::dlopen((libraries / "libSDL3.so.0").c_str(), RTLD_LAZY);
    const auto show =
        reinterpret_cast<Show>(sdl != nullptr ? ::dlsym(sdl, "SDL_ShowSimpleMessageBox") : nullptr);
    return show != nullptr && show(error_style, title.c_str(), wrapped_for_window(text).c_str(), nullptr);
}

/// Like show_error_window(), for a game whose libraries may be damaged. It tries them in a child process, and
/// otherwise uses one of the desktop's own dialog programs. Use it only while the
/// process has one thread.
inline void show_error_window_despite_damage(const std::filesystem::path& libraries, const std::string& title,
                                             const std::string& text) {
    const auto succeeds_in_child = [](const auto& work) {
        const pid_t child = ::fork();
        if (child == 0) {
            std::_Exit(work() ? 0 : 1);
        }
        int status = 1;
        return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
    };
    if (!succeeds_in_child([&] { return show_error_window(libraries, title, text); })) {
        succeeds_in_child([&] {
            ::execlp("zenity", "zenity", "--error", "--no-markup", "--title", title.c_str(), "--text",
                     text.c_str(), nullptr);
            ::execlp("xmessage", "xmessage", "-center", (title + '\n' + wrapped_for_window(text)).c_str(),
                     nullptr);
            return false;
        });
    }
}

}  // namespace tenon::os
