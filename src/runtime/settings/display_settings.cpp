#include "runtime/settings/display_settings.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {

Display read_display_settings(const Project& project, Log& log) {
    const auto report_invalid = [&](const std::string& key, std::string message) {
        log.report(project.located({.message = std::move(message)}, {"settings", "display", key}));
    };
    const Value& values = project.settings()["display"];
    if (values && !values.is_object()) {
        report_invalid("", R"("display" should be an object, in { })");
    }
    Display display;
    for (const Member& member : values.members()) {
        const std::string key{member.name()};
        const std::optional<bool> flag = member.value.as_bool();
        const std::int64_t pixels = member.value.as_int64().value_or(-1);
        const bool is_flag = key == "fullscreen" || key == "vsync";
        if (constexpr std::array<std::string_view, 5> known{"fullscreen", "vsync", "width", "height",
                                                            "quality"};
            !std::ranges::contains(known, key)) {
            report_invalid(key, concat("there is no display setting ", quote(key), did_you_mean(key, known)));
        } else if (key == "quality") {
            const std::vector<Enumerator>& levels = value_type<Display::Quality>().enumerators();
            const auto level = std::ranges::find(levels, member.value.text(), &Enumerator::name);
            if (level != levels.end()) {
                display.quality = static_cast<Display::Quality>(level->value);
            } else {
                report_invalid(key, concat("quality is ", to_json_line(member.value),
                                           ", but should be automatic, low, medium or high"));
            }
        } else if (is_flag && flag) {
            (key == "vsync" ? display.vsync : display.fullscreen) = *flag;
        } else if (!is_flag && pixels >= 0 && pixels <= max_picture_side) {
            (key == "width" ? display.width : display.height) = static_cast<int>(pixels);
        } else {
            report_invalid(key, concat(key, " is ", to_json_line(member.value), ", but should be ",
                                       is_flag ? "true or false"
                                               : concat("a whole number from 0 to ", max_picture_side)));
        }
    }
    return display;
}

PixelSize window_size_for(const Display& display) {
    return display.width > 0 && display.height > 0
               ? PixelSize{.width = std::min(display.width, max_picture_side),
                           .height = std::min(display.height, max_picture_side)}
               : PixelSize{};
}

}  // namespace tenon
